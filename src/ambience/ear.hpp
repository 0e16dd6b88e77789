#pragma once

#include <errant/playground/playground.hpp>
#include <errant/sound/placing.hpp>

namespace errant::ambience {

/// Where the player listens from: the hero, or with none, the middle of the view. It is made anew
/// for each use.
class Ear {
public:
    explicit Ear(Playground& playground);

    [[nodiscard]] const Playground& playground() const { return playground_; }
    [[nodiscard]] Vec2 place() const { return place_; }
    /// Null if the camera listens.
    [[nodiscard]] const Sprite* hero() const { return hero_; }

    /// The point of a sprite that is heard: for a large one, the nearest.
    [[nodiscard]] Vec2 spotOf(const Sprite& source) const;
    /// As it seems: a camera that is far off hears a wider field.
    [[nodiscard]] double distanceTo(Vec2 spot) const { return place_.distanceTo(spot) / scale_; }
    /// Its gain is 0 from `range` on. `source` may be null, and is not in its own way.
    [[nodiscard]] Placing placingOf(Vec2 spot, const Sprite* source, double range) const;

private:
    [[nodiscard]] double mufflingOf(Vec2 spot, const Sprite* source) const;

    const Playground& playground_;
    const Sprite* hero_;
    Vec2 place_;
    double scale_ = 1;
};

}  // namespace errant::ambience
