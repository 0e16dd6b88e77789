// The ground is one mesh. Each vertex takes the turf of the region a little way off, by noise, so
// that no border is straight, and is then averaged with those about it.

#include "regions/map_painting.hpp"

#include "graphics/look_data.hpp"

#include <errant/geometry/noise.hpp>
#include <errant/regions/biome.hpp>

namespace errant {
namespace {

/// In metres, to each side of a border.
constexpr double blendReach = 4;

std::array<float, 4> blendOf(Color color) {
    const auto part = [&](double channel) {
        return static_cast<float>(channel * color.alpha());
    };
    return {part(color.r), part(color.g), part(color.b), part(1)};
}

}  // namespace

MapPainter::MapPainter(Survey& survey, Vec2 corner, const Census& census, const Canvas& canvas)
    : survey_(survey),
      census_(census),
      whole_(survey.whole()),
      corner_(corner),
      canvas_(canvas),
      view_(canvas.visibleArea().cut(whole_.bounds().moved(corner_).grown(2 * blendReach))) {}

TurfMemo::Point MapPainter::workOut(CellIndex index) const {
    const Vec2 local =
        Vec2{static_cast<double>(index.column), static_cast<double>(index.row)} * step_ - corner_;
    const Vec2 astray =
        local +
        Vec2{smoothNoise(1, local / 11) - 0.5, smoothNoise(2, local / 11) - 0.5} * (2 * blendReach);
    TurfMemo::Point point{index, whole_.holds(astray) ? &whole_.leafAt(astray) : nullptr};
    // Patches of light at several sizes, less those that the samples are too far apart for.
    const Vec2 slanted{local.x + 0.5 * local.y, local.y - 0.5 * local.x};
    for (const double size : {2.7, 7.3, 23.0, 83.0}) {
        if (size > 1.3 * step_) point.light += 0.15 * (smoothNoise(3, slanted / size) - 0.5);
    }
    return point;
}

const LookGround* MapPainter::turfOf(const Region& leaf) const {
    for (const Region* each = &leaf; each != nullptr; each = each->parent()) {
        const auto awake = census_.awake.find(each->key());
        const Turf* turf = awake != census_.awake.end() ? awake->second.power.morph.find<Turf>()
                                                        : each->power().agency().find<Turf>();
        if (turf != nullptr) return &turf->paint();
    }
    return nullptr;
}

Vec2 MapPainter::placeOf(std::size_t column, std::size_t row) const {
    return first_ + Vec2{static_cast<double>(column), static_cast<double>(row)} * step_;
}

void MapPainter::sampleTurf(double pixelsApart) {
    if (!(view_.size().x > 0 && view_.size().y > 0)) return;
    // A power of two, so that the samples stay where they are as the camera moves.
    step_ = std::exp2(std::ceil(std::log2(std::max(1.0, pixelsApart / canvas_.pixelsPerUnit()))));
    margin_ = static_cast<std::size_t>(std::max(1.0, blendReach / step_));
    const auto margin = static_cast<double>(margin_);
    first_ =
        Vec2{std::floor(view_.min.x / step_) - margin, std::floor(view_.min.y / step_) - margin} *
        step_;
    columns_ = static_cast<std::size_t>((view_.max.x - first_.x) / step_) + margin_ + 2;
    rows_ = static_cast<std::size_t>((view_.max.y - first_.y) / step_) + margin_ + 2;

    TurfMemo& memo = survey_.turfMemoFor(corner_, step_);
    memo.prepare(corner_, step_, columns_, rows_);
    samples_.reserve(columns_ * rows_);
    blends_.reserve(columns_ * rows_);
    const CellIndex first{std::llround(first_.x / step_), std::llround(first_.y / step_)};
    const Region* leaf = nullptr;
    const LookGround* turf = nullptr;
    Blend blend{};
    for (std::int64_t row = 0; std::cmp_less(row, rows_); ++row) {
        for (std::int64_t column = 0; std::cmp_less(column, columns_); ++column) {
            const TurfMemo::Point& point = memo.at({first.column + column, first.row + row},
                                                   [&](CellIndex index) { return workOut(index); });
            if (std::exchange(leaf, point.leaf) != point.leaf) {
                turf = leaf != nullptr ? turfOf(*leaf) : nullptr;
                blend = blendOf(turf != nullptr ? turf->color : Color::clear());
            }
            samples_.push_back({turf, point.light});
            blends_.push_back(blend);
        }
    }
    blur(margin_);
}

// Along the rows and then down the columns. The margin is left as it is.
void MapPainter::blur(std::size_t reach) {
    detail::PooledVector<Blend> before;
    const float share = 1 / static_cast<float>(2 * reach + 1);
    for (const std::size_t stride : {std::size_t{1}, columns_}) {
        before = blends_;
        for (std::size_t i = reach * stride; i + reach * stride < blends_.size(); ++i) {
            Blend sum{};
            for (std::size_t other = i - reach * stride; other <= i + reach * stride;
                 other += stride) {
                for (std::size_t part = 0; part < sum.size(); ++part)
                    sum[part] += before[other][part];
            }
            for (float& part : sum) part *= share;
            blends_[i] = sum;
        }
    }
}

Color MapPainter::colorAt(std::size_t column, std::size_t row) const {
    const Blend& blend = blends_[row * columns_ + column];
    const double alpha = blend[3];
    if (alpha < 1e-3) return Color::clear();
    const double light = samples_[row * columns_ + column].light;
    const auto channel = [&, whole = 1 / alpha](std::size_t part, double warmth) {
        return static_cast<std::uint8_t>(
            std::clamp(blend.at(part) * whole * (1 + (light - 1) * warmth), 0.0, 255.0));
    };
    return Color{channel(0, 1.35), channel(1, 1), channel(2, 0.65)}.withAlpha(alpha);
}

void MapPainter::paintTurf(const Canvas& canvas) const {
    detail::PooledVector<Canvas::Corner> above;
    detail::PooledVector<Canvas::Corner> below;
    for (std::size_t row = margin_; row + margin_ < rows_; ++row) {
        below.clear();
        for (std::size_t column = margin_; column + margin_ < columns_; ++column) {
            const LookGround* turf = samples_[row * columns_ + column].turf;
            const GroundPattern pattern = turf != nullptr ? turf->pattern : GroundPattern::plain;
            below.push_back(
                {placeOf(column, row),
                 detail::groundColorUnder({.color = colorAt(column, row), .pattern = pattern})});
        }
        for (std::size_t i = 1; i < above.size(); ++i)
            canvas.quad({above[i - 1], above[i], below[i], below[i - 1]});
        std::swap(above, below);
    }
}

void MapPainter::paintDetail(const Canvas& canvas) const {
    const auto squares = static_cast<int>(step_);
    for (std::size_t row = margin_; row + margin_ < rows_; ++row) {
        for (std::size_t column = margin_; column + margin_ < columns_; ++column) {
            const LookGround* turf = samples_[row * columns_ + column].turf;
            if (turf == nullptr || turf->pattern == GroundPattern::plain) continue;
            LookGround paint = *turf;
            paint.color = colorAt(column, row);
            for (int y = 0; y < squares; ++y) {
                for (int x = 0; x < squares; ++x)
                    detail::paintGroundPattern(
                        canvas, placeOf(column, row) + Vec2{1.0 * x, 1.0 * y}, paint);
            }
        }
    }
}

void MapPainter::gatherMarks(const Region& region, std::vector<const Plot::Mark*>& marks) const {
    constexpr double mostRegions = 2000;
    const Rect view = view_.moved(-corner_);
    for (const Plot::Mark& mark : region.plot().marks()) {
        if (view.grown(mark.paint.shape.outerRadius() + 2 * mark.paint.feather)
                .contains(mark.place))
            marks.push_back(&mark);
    }
    if (view.size().x * view.size().y > mostRegions * region.partSize() * region.partSize()) return;
    for (const Region* part : region.partsIn(view.grown(2))) gatherMarks(*part, marks);
}

std::vector<const Plot::Mark*> MapPainter::marksInView() const {
    std::vector<const Plot::Mark*> marks;
    if (!samples_.empty()) gatherMarks(whole_, marks);
    const auto keyOf = [](const Plot::Mark* mark) {
        return std::tuple(mark->paint.layer, mark->rank, mark->place.y, mark->place.x);
    };
    std::ranges::sort(marks, {}, keyOf);
    // One that lies across a border is in the plots on both sides.
    const Plot::Mark* last = nullptr;
    std::erase_if(marks, [&](const Plot::Mark* mark) {
        const Plot::Mark* before = std::exchange(last, mark);
        return before != nullptr && keyOf(before) == keyOf(mark);
    });
    return marks;
}

void MapPainter::paintGround() {
    constexpr double leastZoomForTufts = 14;
    sampleTurf(20);
    const Canvas ground = canvas_.on(GroundLayer::terrain);
    paintTurf(ground);
    // It fades in, so that zooming is smooth.
    if (const double detail = canvas_.pixelsPerUnit() / leastZoomForTufts - 1; detail > 0)
        paintDetail(ground.faded(std::min(1.0, 2 * detail)));
    for (const Plot::Mark* mark : marksInView()) {
        if (!mark->isOnlyCharted)
            detail::paintLookGround(canvas_.at(mark->place + corner_), mark->paint);
    }
}

void MapPainter::drawChart() {
    sampleTurf(4);
    // Without the soft edge, which would show beyond the rock of a level.
    canvas_ = canvas_.clipped(
        whole_.bounds().moved(corner_).grown(-blendReach).cut(canvas_.visibleArea()));
    paintTurf(canvas_);
    for (const Plot::Mark* mark : marksInView())
        canvas_.at(mark->place + corner_)
            .fillSoft(mark->paint.shape, mark->paint.color, 0.7 / canvas_.pixelsPerUnit());
}

}  // namespace errant
