#pragma once

// What stands in the way of sight and light.

#include <errant/geometry/visibility_polygon.hpp>
#include <errant/playground/sprite_component.hpp>

namespace errant {

/// Says whether a sprite blocks sight and light, over the heights that it has. Without this, a
/// solid does unless it is a creature. In content it is "Opaque".
class Opacity : public Responsibility<Opacity, SpriteComponent> {
public:
    explicit Opacity(bool isOpaque = true) : isOpaque_(isOpaque) {}

    static bool blocks(const Sprite& sprite);

    void attached() override;
    void uninstalled(Component* successor) override;
    void describe(Fields& fields) override;

private:
    bool isOpaque_;
};

/// A point in the air, where something sees, shines or is seen.
struct Viewpoint {
    /// Nine tenths of the way up the sprite, which is then not in its own way.
    static Viewpoint of(const Sprite& sprite);

    Vec2 place{};
    double height = 0;
    const Sprite* own = nullptr;

    /// True if nothing opaque touches the line between the two. It is the same both ways.
    [[nodiscard]] bool hasLineTo(const Viewpoint& other, const Playground& playground) const;
    /// All that is open to it at its own height, and so over whatever is lower.
    [[nodiscard]] VisibilityPolygon field(const Playground& playground,
                                          const VisibilityPolygon::Options& options) const;
};

}  // namespace errant
