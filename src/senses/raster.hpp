#pragma once

#include <errant/geometry/visibility_polygon.hpp>

#include <cstdint>

namespace errant::senses {

/// The squares of side `step` that touch an area, in rows. Their corners are at whole steps.
class Raster {
public:
    Raster() = default;
    Raster(const Rect& area, double step)
        : step_(step),
          left_(squareOf(area.min.x, step)),
          top_(squareOf(area.min.y, step)),
          width_(static_cast<std::size_t>(squareOf(area.max.x, step) - left_ + 1)),
          height_(static_cast<std::size_t>(squareOf(area.max.y, step) - top_ + 1)) {}

    static std::int64_t squareOf(double coordinate, double step) {
        return static_cast<std::int64_t>(std::floor(coordinate / step));
    }

    [[nodiscard]] double step() const { return step_; }
    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] std::size_t height() const { return height_; }
    [[nodiscard]] std::size_t size() const { return width_ * height_; }
    [[nodiscard]] Vec2 middleOf(std::size_t column, std::size_t row) const {
        return corner() +
               Vec2{static_cast<double>(column) + 0.5, static_cast<double>(row) + 0.5} * step_;
    }
    /// In steps from its top left corner.
    [[nodiscard]] Vec2 within(Vec2 point) const { return (point - corner()) / step_; }

    /// Calls `visit(index, middle, share)` for each square that the polygon covers a share of.
    template <class Visit>
    void forEachCovered(const VisibilityPolygon& polygon, const Visit& visit) {
        const Window window = trace(polygon);
        for (std::size_t row = 0; row < window.height; ++row) {
            double share = 0;
            for (std::size_t column = 0; column < window.width; ++column) {
                share += changes_[row * (window.width + 2) + column];
                if (share > 0.01)
                    visit((window.top + row) * width_ + window.left + column,
                          middleOf(window.left + column, window.top + row), std::min(1.0, share));
            }
        }
    }

private:
    struct Window {
        std::size_t left = 0;
        std::size_t top = 0;
        std::size_t width = 0;
        std::size_t height = 0;
    };

    [[nodiscard]] Vec2 corner() const {
        return Vec2{static_cast<double>(left_), static_cast<double>(top_)} * step_;
    }
    Window trace(const VisibilityPolygon& polygon);

    double step_ = 1;
    std::int64_t left_ = 0;
    std::int64_t top_ = 0;
    std::size_t width_ = 0;
    std::size_t height_ = 0;
    /// How the share changes from each square of the window to the next.
    detail::PooledVector<double> changes_;
};

}  // namespace errant::senses
