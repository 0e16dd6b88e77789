#pragma once

#include <errant/playground/sprite.hpp>

namespace errant {

/// A component that belongs to a sprite:
/// `class Hunger : public Responsibility<Hunger, SpriteComponent>`.
class SpriteComponent : public Component {
public:
    /// Throws if the agency is not a sprite's.
    [[nodiscard]] Sprite& sprite() const {
        AgencyHost& host = agencyHost();
        if (!host.isMarked()) refuseOtherHost();
        return static_cast<Sprite&>(host);
    }
    [[nodiscard]] Playground& playground() const { return sprite().playground(); }
    [[nodiscard]] Random& random() const { return sprite().random(); }

private:
    [[noreturn]] void refuseOtherHost() const;
};

}  // namespace errant
