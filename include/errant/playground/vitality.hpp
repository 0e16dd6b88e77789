#pragma once

#include <errant/playground/sprite_component.hpp>

namespace errant {

/// Any word, such as "piercing" or "fire". The case of its letters from A to Z does not count.
class DamageType {
public:
    DamageType() : name_("blunt") {}
    DamageType(std::string name);
    DamageType(const char* name) : DamageType(std::string(name)) {}

    [[nodiscard]] const std::string& name() const { return name_; }
    operator std::string_view() const { return name_; }
    auto operator<=>(const DamageType&) const = default;
    void describeValue(Fields& fields);

private:
    std::string name_;
};

struct Damage {
    int amount = 0;
    DamageType type{};
    /// Who is to blame, if anyone.
    Handle<Sprite> source{};
    /// It comes from a weapon, and not from the likes of poison.
    bool isBlow = false;
};

class Offer;

/// What makes a sprite something that can be hurt and killed. `HitPoints` is the usual kind.
class Vitality : public Responsibility<Vitality, SpriteComponent> {
public:
    /// Returns how much of it was taken. It may be the sprite's end.
    virtual int suffer(const Damage& damage) = 0;
    /// Whatever life it has left. `cause` follows "killed by": "a fall".
    virtual void die(std::string_view cause, Handle<Sprite> killer = {}) = 0;

    /// What its sprite offers by turns, if it has no `Offer` of its own.
    [[nodiscard]] virtual Offer* offer() const { return nullptr; }

    /// An override of either of these calls this one.
    void attached() override;
    void uninstalled(Component* successor) override;
};

}  // namespace errant
