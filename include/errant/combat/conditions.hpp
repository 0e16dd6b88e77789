#pragma once

#include <errant/playground/timed_component.hpp>
#include <errant/playground/vitality.hpp>

namespace errant {

// See also `Stunned`. Each takes the place of its like, and removes itself in the end.

class Slowed : public SpeedFactor {
public:
    static constexpr FieldRange factors{.least = 0.1, .most = 1};

    /// Throws outside `factors`.
    explicit Slowed(Seconds duration = Seconds(3), double factor = 0.5);

    [[nodiscard]] double factor() const override { return factor_; }
    [[nodiscard]] std::string inWords() const override { return "slowed"; }
    [[nodiscard]] double severity() const override { return 1 - factor_; }
    void attached() override { agency().listen<&Slowed::onDraw>(*this); }
    void describe(Fields& fields) override;

private:
    void onDraw(const AboutToDraw& drawing) const;

    double factor_;
};

/// A condition that hurts once a second.
class Affliction : public TimedComponent {
public:
    void set(Seconds duration, int eachSecond, Handle<Sprite> source);
    [[nodiscard]] double severity() const override { return eachSecond_; }
    void attached() override { agency().listen<&Affliction::onDraw>(*this); }
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

protected:
    [[nodiscard]] virtual DamageType type() const = 0;
    /// Of its tint, and of the motes that rise from its sprite.
    [[nodiscard]] virtual Color color() const = 0;

private:
    void onDraw(const AboutToDraw& drawing) const;

    int eachSecond_ = 1;
    Handle<Sprite> source_;
    std::uint32_t ticks_ = 0;
};

class Poisoned : public Responsibility<Poisoned, Affliction> {
public:
    explicit Poisoned(Seconds duration = Seconds(4), int eachSecond = 1,
                      Handle<Sprite> source = {}) {
        set(duration, eachSecond, source);
    }

    [[nodiscard]] std::string inWords() const override { return "poisoned"; }

private:
    [[nodiscard]] DamageType type() const override { return "poison"; }
    [[nodiscard]] Color color() const override { return Color::hex(0x8fe04f); }
};

class Burning : public Responsibility<Burning, Affliction> {
public:
    explicit Burning(Seconds duration = Seconds(3), int eachSecond = 2,
                     Handle<Sprite> source = {}) {
        set(duration, eachSecond, source);
    }

    [[nodiscard]] std::string inWords() const override { return "burning"; }

private:
    [[nodiscard]] DamageType type() const override { return "fire"; }
    [[nodiscard]] Color color() const override { return Color::hex(0xff8a2e); }
};

/// What a sprite has while it is knocked back. It slides through its collision engine.
class Reeling : public Responsibility<Reeling, SpriteComponent> {
public:
    /// Adds to any knock-back under way. It does nothing to what is no creature, such as a cask.
    static void shove(Sprite& sprite, Vec2 offset);

    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Vec2 left_;
};

}  // namespace errant
