#include <errant/playground/camera.hpp>
#include <errant/playground/sprite.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

// The share of the way that is left which a tick covers.
constexpr double glide = 0.09;

}  // namespace

void Camera::follow(Sprite& sprite) {
    followed_ = sprite;
    goal_.reset();
}

Sprite* Camera::followed() const { return followed_.get(); }

void Camera::setCenter(Vec2 center) {
    panTo(center);
    goal_.reset();
    previous_ = center_ = center;
}

void Camera::panTo(Vec2 center) {
    requireInRange(center, "the camera's centre");
    followed_ = {};
    goal_ = center;
}

void Camera::setZoom(double zoom) {
    if (!(zoom > 0)) throw Error(fmt::format("a camera's zoom must be above 0, not {}", zoom));
    zoom_ = std::clamp(zoom, 0.01, 1000.0);
}

void Camera::zoomAbout(Vec2 focus, double factor) {
    requireInRange(focus, "the focus of a zoom");
    const double before = zoom_;
    setZoom(zoom_ * factor);
    const Vec2 shift = (focus - center_) * (1 - before / zoom_);
    center_ += shift;
    previous_ += shift;
    if (goal_) *goal_ += shift;
}

void Camera::shake(double metres) {
    shake_ =
        std::max(shake_, FieldRange{.least = 0, .most = 1000}.check(metres, "a camera's shake"));
}

void Camera::setTilt(double tilt) {
    tilt_ = FieldRange{.least = 0, .most = 1}.check(tilt, "a camera's tilt");
}

void Camera::setParallax(double parallax) {
    parallax_ = FieldRange{.least = 0, .most = 4}.check(parallax, "a camera's parallax");
}

void Camera::advance() {
    previous_ = center_;
    const Vec2 goal = followed_ ? followed_->place() : goal_.value_or(center_);
    // From several screens away a glide would be a blur, so it is a cut.
    if (center_.distanceTo(goal) * zoom_ > 4000) previous_ = center_ = goal;
    center_ = lerp(center_, goal, glide);
    shake_ = shake_ * zoom_ > 0.1 ? shake_ * 0.88 : 0;
    shakenFor_ = shake_ > 0 ? shakenFor_ + 1 : 0;
}

Scene Camera::scene(Vec2 viewSize, double blend) const {
    const double time = static_cast<double>(shakenFor_) + blend;
    const Vec2 jolt =
        Vec2{Angle::radians(time * 1.3).sin(), Angle::radians(time * 1.9).cos()} * (shake_ * 0.7);
    // As if seen through a lens whose focal length is a little more than the view is wide.
    const double focalLength = 1.2 * std::max({viewSize.x, viewSize.y, 1.0});
    return {.center = lerp(previous_, center_, blend) + jolt,
            .zoom = zoom_,
            .tilt = tilt_,
            .lean = parallax_ * zoom_ / focalLength};
}

void Camera::describe(Fields& fields) {
    fields.property("center", center_, [&](Vec2 value) { setCenter(value); });
    fields("followed", followed_);
    if (fields("goal", goal_) && goal_) requireInRange(*goal_, "the camera's centre");
    fields.property("zoom", zoom_, [&](double value) { setZoom(value); });
    fields.property("tilt", tilt_, [&](double value) { setTilt(value); });
    fields.property("parallax", parallax_, [&](double value) { setParallax(value); });
}

}  // namespace errant
