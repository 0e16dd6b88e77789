#pragma once

#include <errant/playground/absentee.hpp>
#include <errant/playground/sprite.hpp>

#include <optional>

namespace errant {

/// Somewhere to go: a point or an area of the playground, or a sprite wherever it is.
class Destination {
public:
    Destination() = default;
    Destination(Vec2 point) : point_(point) { requireInRange(point, "the destination"); }
    explicit Destination(const ConvexPolygon& area);
    Destination(Sprite& sprite) : sprite_(sprite) {}
    template <std::derived_from<Sprite> S>
    Destination(const Handle<S>& sprite) : sprite_(sprite) {}

    /// For an area, its middle. Empty if it was a sprite, and that is gone.
    [[nodiscard]] std::optional<Vec2> point() const {
        if (area_) return middleOfArea();
        if (sprite_) return sprite_->place();
        const Absentee* away = Absentee::of(sprite_);
        return away != nullptr ? away->place() : point_;
    }
    /// Null while that is suspended, when this leads to where it was left.
    [[nodiscard]] Sprite* sprite() const { return sprite_.get(); }
    [[nodiscard]] bool isSuspended() const { return sprite_.isSuspended(); }
    /// From the traveller's origin to a point or an area, or from its shape to a sprite's.
    [[nodiscard]] double distanceFrom(const Sprite& traveller) const;
    /// The corners of an area or of a sprite's shape; none for a point.
    [[nodiscard]] std::vector<Vec2> outline() const;
    /// For a sentence: "(3, 4)" or "the larder".
    [[nodiscard]] std::string inWords() const;

    void describe(Fields& fields);

private:
    [[nodiscard]] Vec2 middleOfArea() const;

    std::optional<Vec2> point_;
    std::shared_ptr<const ConvexPolygon> area_;
    Handle<Sprite> sprite_;
};

/// For a sentence: "the larder" for one named "larder", "Odo" for one named so, else "something".
std::string inWords(const Handle<Sprite>& sprite);

}  // namespace errant
