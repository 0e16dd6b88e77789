#pragma once

#include <errant/playground/sprite.hpp>

namespace errant::detail {

/// What spawners, tools and the engine's own components do to a sprite, and games do not.
struct SpriteAccess {
    static void setOrigin(Sprite& sprite, const std::shared_ptr<const std::string>& templateId,
                          std::uint32_t luck) {
        sprite.origin_.templateId = templateId;
        sprite.origin_.luck = luck;
    }

    /// These two have its playground index it afresh, once a component has come, gone or changed.
    static void solidityChanged(Sprite& sprite) { sprite.solidityChanged(); }
    static void sideChanged(Sprite& sprite) { sprite.sideChanged(); }
};

}  // namespace errant::detail
