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

}  // namespace

MapPainter::MapPainter(const RegionMap& map, const Census& census, const Canvas& canvas)
    : census_(census),
      whole_(map.whole()),
      corner_(map.corner()),
      canvas_(canvas),
      view_(canvas.visibleArea().cut(whole_.bounds().moved(corner_).grown(2 * blendReach))) {}

const LookGround* MapPainter::turfAt(Vec2 place) {
    const Vec2 point = place - corner_;
    if (!whole_.holds(point)) return nullptr;
    const Region& leaf = whole_.leafAt(point);
    if (std::exchange(lastLeaf_, &leaf) == &leaf) return lastTurf_;
    const Turf* turf = nullptr;
    for (const Region* each = &leaf; each != nullptr && turf == nullptr; each = each->parent()) {
        const auto awake = census_.awake.find(each->key());
        turf = awake != census_.awake.end() ? awake->second.power.morph.find<Turf>()
                                            : each->power().agency().find<Turf>();
    }
    return lastTurf_ = turf != nullptr ? &turf->paint() : nullptr;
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
    samples_.resize(columns_ * rows_);
    for (std::size_t i = 0; i < samples_.size(); ++i) {
        const Vec2 place = placeOf(i % columns_, i / columns_);
        const Vec2 local = (place - corner_) / 11;
        const Vec2 astray =
            Vec2{smoothNoise(1, local) - 0.5, smoothNoise(2, local) - 0.5} * (2 * blendReach);
        const LookGround* turf = turfAt(place + astray);
        if (turf == nullptr) continue;
        const Color color = turf->color;
        samples_[i] = {turf,
                       {color.r * color.alpha(), color.g * color.alpha(), color.b * color.alpha(),
                        color.alpha()}};
    }
    blur(margin_);
}

// Along the rows and then down the columns. The margin is left as it is.
void MapPainter::blur(std::size_t reach) {
    std::vector<Sample> before;
    const auto count = static_cast<double>(2 * reach + 1);
    for (const std::size_t stride : {std::size_t{1}, columns_}) {
        before = samples_;
        for (std::size_t i = reach * stride; i + reach * stride < samples_.size(); ++i) {
            Blend sum{};
            for (std::size_t other = i - reach * stride; other <= i + reach * stride;
                 other += stride) {
                for (std::size_t part = 0; part < sum.size(); ++part)
                    sum[part] += before[other].blend[part] / count;
            }
            samples_[i].blend = sum;
        }
    }
}

Color MapPainter::colorAt(std::size_t column, std::size_t row) const {
    const Sample& sample = samples_[row * columns_ + column];
    const double alpha = sample.blend[3];
    if (alpha < 1e-3) return Color::clear();
    const Vec2 local = placeOf(column, row) - corner_;
    // Patches of light at several sizes, less those that the samples are too far apart for.
    double light = 1;
    for (const double size : {2.7, 7.3, 23.0, 83.0})
        light +=
            size > 1.3 * step_
                ? 0.15 * (smoothNoise(
                              3, Vec2{local.x + 0.5 * local.y, local.y - 0.5 * local.x} / size) -
                          0.5)
                : 0;
    const auto channel = [&](std::size_t part, double warmth) {
        return static_cast<std::uint8_t>(
            std::clamp(sample.blend.at(part) / alpha * (1 + (light - 1) * warmth), 0.0, 255.0));
    };
    return Color{channel(0, 1.35), channel(1, 1), channel(2, 0.65)}.withAlpha(alpha);
}

void MapPainter::paintTurf(const Canvas& canvas) const {
    std::vector<Canvas::Corner> above;
    std::vector<Canvas::Corner> below;
    for (std::size_t row = margin_; row + margin_ < rows_; ++row) {
        below.clear();
        for (std::size_t column = margin_; column + margin_ < columns_; ++column) {
            const LookGround* turf = samples_[row * columns_ + column].turf;
            const GroundPattern pattern = turf != nullptr ? turf->pattern : GroundPattern::plain;
            below.push_back(
                {placeOf(column, row),
                 detail::groundColorUnder({.color = colorAt(column, row), .pattern = pattern})});
        }
        for (std::size_t i = 1; i < above.size(); ++i) {
            const std::array quad{above[i - 1], above[i], below[i],
                                  above[i - 1], below[i], below[i - 1]};
            if (std::ranges::any_of(quad,
                                    [](const Canvas::Corner& each) { return each.color.a > 0; }))
                canvas.triangles(quad);
        }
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
