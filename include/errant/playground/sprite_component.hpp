#pragma once

#include <errant/playground/sprite.hpp>

namespace errant {

/// A component that belongs to a sprite:
/// `class Hunger : public Responsibility<Hunger, SpriteComponent>`.
class SpriteComponent : public Component {
public:
    /// Throws if the agency is not a sprite's.
    [[nodiscard]] Sprite& sprite() const {
        if (knownAgency_ != &agency()) findSprite();
        return *sprite_;
    }
    [[nodiscard]] Playground& playground() const { return sprite().playground(); }
    [[nodiscard]] Random& random() const { return sprite().random(); }

private:
    void findSprite() const;

    mutable const Agency* knownAgency_ = nullptr;
    mutable Sprite* sprite_ = nullptr;
};

}  // namespace errant
