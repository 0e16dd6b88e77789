#include "senses/raster.hpp"

#include <utility>

namespace errant::senses {

Raster::Window Raster::trace(const VisibilityPolygon& polygon) {
    constexpr std::size_t linesARow = 4;
    const auto held = [](double value, std::size_t most) {
        return static_cast<std::size_t>(std::clamp(value, 0.0, static_cast<double>(most)));
    };
    const Rect reach = Rect::around(within(polygon.eye()), polygon.range() / step_ + 2);
    Window window{held(reach.min.x, width_), held(reach.min.y, height_)};
    window.width = held(reach.max.x, width_) - window.left;
    window.height = held(reach.max.y, height_) - window.top;
    const PointList corners = polygon.corners();
    if (corners.empty() || window.width == 0) return {};

    changes_.assign(window.height * (window.width + 2), 0);
    const auto placed = [&](Vec2 point) {
        const Vec2 local =
            within(point) - Vec2{static_cast<double>(window.left), static_cast<double>(window.top)};
        return Vec2{local.x, local.y * linesARow - 0.5};
    };
    for (Vec2 last = placed(corners.back()); const Vec2 corner : corners) {
        const Vec2 to = placed(corner);
        const Vec2 from = std::exchange(last, to);
        const double weight = (to.y < from.y ? 1.0 : -1.0) / linesARow;
        const std::size_t end = held(std::ceil(std::max(from.y, to.y)), window.height * linesARow);
        for (std::size_t line = held(std::ceil(std::min(from.y, to.y)), end); line < end; ++line) {
            const double along = (static_cast<double>(line) - from.y) / (to.y - from.y);
            const double x = std::clamp(from.x + (to.x - from.x) * along, 0.0,
                                        static_cast<double>(window.width));
            const std::size_t index =
                line / linesARow * (window.width + 2) + static_cast<std::size_t>(x);
            const double part = x - std::floor(x);
            changes_[index] += weight * (1 - part);
            changes_[index + 1] += weight * part;
        }
    }
    return window;
}

}  // namespace errant::senses
