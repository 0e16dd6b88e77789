#pragma once

#include <errant/core/template_id.hpp>
#include <errant/playground/sprite_component.hpp>

namespace errant {

/// Named places on a sprite, each of which holds a submorph: a weapon, a material, a race. They are
/// filled when it is installed, which must be in a playground. In content each is a "Slot".
class Slots : public Responsibility<Slots, SpriteComponent> {
public:
    struct Entry {
        std::string name{};
        /// What it starts with. That is invisible, unless it has a look or a class of its own.
        ContainedId filling{};
        Vec2 at{};
        double elevation = 0;
        Handle<Sprite> held{};

        void describe(Fields& fields);
    };

    explicit Slots(std::vector<Entry> entries = {}) : entries_(std::move(entries)) {}

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// Null if there is no such slot, or what it held is gone or has left this sprite.
    [[nodiscard]] Sprite* held(std::string_view name) const;

    void installed() override;
    void describe(Fields& fields) override;

private:
    std::vector<Entry> entries_;
};

}  // namespace errant
