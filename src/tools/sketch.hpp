#pragma once

#include "tools/parts.hpp"

namespace errant::tools {

/// The nearest point on a grid of a quarter metre, or coarser if the view is far out. With Shift it
/// is the point itself.
Vec2 snapped(Vec2 place, const Event& event, const Workshop& workshop);
/// Shows how an outline would be cut into convex parts, or in red that it cannot be.
void drawDraft(const Canvas& ground, std::span<const Vec2> outline);

/// An outline that is being drawn with the wall or the region brush. Places are the playground's.
class Sketch {
public:
    explicit Sketch(Workshop& workshop) : workshop_(workshop) {}

    [[nodiscard]] bool empty() const { return corners_.empty(); }
    void clear();
    void press(Vec2 place);
    void moveTo(Vec2 place) { pointer_ = place; }
    /// After a drag it makes the rectangle; after a click it adds a corner, or closes the outline.
    void release(bool wasDragged);
    void takeBackCorner();
    /// Throws, and keeps the corners, if they make no outline.
    void finish();
    void drawOn(const Canvas& ground) const;

private:
    void make(std::span<const Vec2> outline);

    Workshop& workshop_;
    std::vector<Vec2> corners_;
    std::optional<Vec2> pressed_;
    Vec2 pointer_;
};

}  // namespace errant::tools
