#pragma once

#include <errant/core/handle.hpp>
#include <errant/graphics/scene.hpp>

#include <optional>

namespace errant {

class Sprite;

/// Where a playground is seen from. It moves on the world's clock and is no part of the hash, so
/// game logic may steer it but must not read it.
class Camera {
public:
    /// Glides after the sprite until it is gone, or until the camera is panned or set.
    void follow(Sprite& sprite);
    [[nodiscard]] Sprite* followed() const;

    [[nodiscard]] Vec2 center() const { return center_; }
    /// Jumps there.
    void setCenter(Vec2 center);
    /// Glides there.
    void panTo(Vec2 center);
    void panBy(Vec2 offset) { panTo(goal_.value_or(center_) + offset); }

    /// Points for each metre. It is kept from 0.01 to 1,000, and is at first 40.
    [[nodiscard]] double zoom() const { return zoom_; }
    void setZoom(double zoom);
    /// Zooms by `factor`, and keeps `focus`, a point of the ground, where it is on screen.
    void zoomAbout(Vec2 focus, double factor);

    /// Jolts the view by up to `metres`, which dies down within a second.
    void shake(double metres);

    /// How much of the sides of things shows: 0 is straight down. From 0 to 1, at first 0.6.
    void setTilt(double tilt);
    /// How far things lean away from the middle of the view. From 0 to 4, at first 1.
    void setParallax(double parallax);

    /// The playground calls these two.
    void advance();
    [[nodiscard]] Scene scene(Vec2 viewSize, double blend) const;

    void describe(Fields& fields);

private:
    Handle<Sprite> followed_;
    std::optional<Vec2> goal_;
    Vec2 center_;
    Vec2 previous_;
    double zoom_ = 40;
    double tilt_ = 0.6;
    double parallax_ = 1;
    double shake_ = 0;
    Tick shakenFor_ = 0;
};

}  // namespace errant
