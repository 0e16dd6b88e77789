#pragma once

#include "regions/census.hpp"
#include "regions/survey.hpp"

#include <errant/regions/plot.hpp>

namespace errant {

/// Paints what is in view of a map, awake or not, for one frame. The canvas is in the playground's
/// coordinates.
class MapPainter {
public:
    MapPainter(Survey& survey, Vec2 corner, const Census& census, const Canvas& canvas);

    void paintGround();
    void drawChart();

private:
    /// With its alpha multiplied in, so that it can be averaged.
    using Blend = std::array<float, 4>;
    struct Sample {
        const LookGround* turf = nullptr;
        double light = 1;
    };

    void sampleTurf(double pixelsApart);
    void blur(std::size_t reach);
    void paintTurf(const Canvas& canvas) const;
    void paintDetail(const Canvas& canvas) const;
    [[nodiscard]] TurfMemo::Point workOut(CellIndex index) const;
    [[nodiscard]] const LookGround* turfOf(const Region& leaf) const;
    [[nodiscard]] Vec2 placeOf(std::size_t column, std::size_t row) const;
    [[nodiscard]] Color colorAt(std::size_t column, std::size_t row) const;
    [[nodiscard]] std::vector<const Plot::Mark*> marksInView() const;
    void gatherMarks(const Region& region, std::vector<const Plot::Mark*>& marks) const;

    Survey& survey_;
    const Census& census_;
    const Region& whole_;
    Vec2 corner_;
    Canvas canvas_;
    Rect view_;

    Vec2 first_;
    double step_ = 1;
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
    std::size_t margin_ = 0;
    detail::PooledVector<Sample> samples_;
    detail::PooledVector<Blend> blends_;
};

}  // namespace errant
