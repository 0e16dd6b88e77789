#include "senses/gloom.hpp"

#include <errant/playground/perception.hpp>
#include <errant/senses/light.hpp>
#include <errant/senses/player_view.hpp>
#include <errant/senses/sight.hpp>

namespace errant {
namespace {

constexpr Color darkness = Color::hex(0x0a1022);
constexpr double nightDarkness = 0.7;

// Such a sprite lies under the shade, which hides and darkens it part by part.
bool isOnlyGround(const Sprite& sprite) {
    return !sprite.look().empty() &&
           std::ranges::all_of(sprite.look().parts(), [](const LookPart& part) {
               return std::holds_alternative<LookGround>(part);
           });
}

// From 1 to 0 over the last stretch of a range.
class RimFade {
public:
    explicit RimFade(double range) : range_(range), slope_(1 / std::min(2.0, 0.3 * range + 1e-9)) {}
    [[nodiscard]] double at(double distance) const {
        return std::min(1.0, std::max(0.0, (range_ - distance) * slope_));
    }

private:
    double range_;
    double slope_;
};

// Without the checks of std::lerp, which would be paid for each sample.
double between(double from, double to, double share) { return from + (to - from) * share; }

// The mean about the hero, so that the light changes gradually at a border.
double daylightOnScreen(Playground& playground) {
    if (playground.agency().find<Geography>() == nullptr) return Daylight::of(playground);
    constexpr int samples = 48;
    const Sprite* hero = playground.hero();
    const Vec2 middle = hero != nullptr ? hero->place() : playground.camera().center();
    double sum = 0;
    for (int i = 0; i < samples; ++i)
        sum += Daylight::at(playground,
                            middle + Vec2::polar(Angle::turns(i * 0.382), std::sqrt(i * 2.0)));
    return sum / samples;
}

}  // namespace

void Gloom::ensureIn(Playground& playground) {
    if (playground.agency().find<Veil>() == nullptr) playground.agency().install<Gloom>();
}

bool Gloom::hides(const Sprite& sprite) const {
    const auto* view = agency().find<PlayerView>();
    return view != nullptr && !isOnlyGround(sprite) && !view->shows(sprite);
}

void Gloom::dim(Sunlight& sunlight) const {
    sunlight.shadowStrength *= 0.25 + 0.75 * daylightOnScreen(playground());
}

void Gloom::addLights(const Rect& area) {
    for (const LightSource* light : LightSource::around(playground(), area)) {
        const VisibilityPolygon field = light->field();
        const RimFade rim(field.range());
        const Color color = light->color();
        const double perSquareMetre = 1 / (field.range() * field.range());
        raster_.forEachCovered(field, [&](std::size_t index, Vec2 middle, double share) {
            const double square = (middle - field.eye()).lengthSquared();
            const double added = share * std::max(0.0, 1 - square * perSquareMetre);
            Sample& sample = samples_[index];
            sample.light += added;
            sample.hue.add(color, static_cast<float>(added));
            sample.lit = std::max(sample.lit, share * rim.at(std::sqrt(square)));
        });
    }
}

void Gloom::addSight(const Sprite& watcher, const Rect& area) {
    const RimFade rim(Sight::optionsOf(watcher).range);
    const RimFade unlitRim(Sight::unlitRangeOf(watcher));
    const double farthest = watcher.place().distanceTo(area.center()) + area.size().length() / 2;
    for (const VisibilityPolygon& field : Sight::fieldsOf(watcher, farthest)) {
        raster_.forEachCovered(field, [&](std::size_t index, Vec2 middle, double share) {
            const double distance = middle.distanceTo(field.eye());
            Sample& sample = samples_[index];
            const double lit = std::max(sample.lit * rim.at(distance), unlitRim.at(distance));
            sample.seen = std::max(sample.seen, share * lit);
        });
    }
}

void Gloom::addMemory(const PlayerView& view) {
    for (std::size_t row = 0; row < raster_.height(); ++row) {
        for (std::size_t column = 0; column < raster_.width(); ++column)
            samples_[row * raster_.width() + column].known =
                view.remembersGround(raster_.middleOf(column, row)) ? 1 : 0;
    }
    const auto reach =
        static_cast<std::size_t>(std::clamp(PlayerView::grain / raster_.step(), 1.0, 8.0));
    soften(&Sample::known, reach);
    soften(&Sample::known, (reach + 1) / 2);
}

// The mean of those within `reach`, along the rows and then down the columns.
void Gloom::soften(double Sample::* field, std::size_t reach) {
    const auto along = [&](std::size_t first, std::size_t stride, std::size_t count) {
        line_.resize(count + 1);
        double sum = line_[0] = 0;
        for (std::size_t i = 0; i < count; ++i)
            line_[i + 1] = sum += samples_[first + i * stride].*field;
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t from = i - std::min(i, reach);
            const std::size_t to = std::min(count, i + reach + 1);
            samples_[first + i * stride].*field =
                (line_[to] - line_[from]) / static_cast<double>(to - from);
        }
    };
    for (std::size_t row = 0; row < raster_.height(); ++row)
        along(row * raster_.width(), 1, raster_.width());
    for (std::size_t column = 0; column < raster_.width(); ++column)
        along(column, raster_.width(), raster_.height());
}

double Gloom::rememberedDarkness() const { return between(0.8, 0.42, daylight_); }

Color Gloom::shadeOf(const Sample& sample) const {
    const double light = std::min(1.0, sample.light);
    const double inSight = nightDarkness * (1 - daylight_) * (1 - light);
    const double dark =
        between(between(1.0, rememberedDarkness(), sample.known), inSight, sample.seen);
    const double glow = 0.17 * light * light * sample.seen * (1 - daylight_);
    if (glow == 0 || sample.hue.weight == 0) return darkness.withAlpha(dark);
    return darkness.mixed(sample.hue.mean(), glow / (dark + glow + 1e-9))
        .withAlpha(dark + glow * (1 - dark));
}

void Gloom::beginFrame(const Canvas& ground) {
    constexpr double finestPixels = 7;
    constexpr double mostSamples = 40'000;
    const auto* view = agency().find<PlayerView>();
    daylight_ = daylightOnScreen(playground());
    shades_.clear();
    const Rect shown = ground.visibleArea();
    if ((view == nullptr && daylight_ == 1) || !isInRange(shown.min) || !isInRange(shown.max))
        return;

    // A power of two, so that the samples stay where they are as the camera moves.
    const double finest =
        std::max({finestPixels / ground.pixelsPerUnit(),
                  std::sqrt(shown.size().x * shown.size().y / mostSamples), 1.0 / 32});
    const double step = std::exp2(std::ceil(std::log2(finest)));
    const Rect area = shown.grown(8 * step);
    raster_ = {area, step};
    samples_.assign(raster_.size(), {.seen = view == nullptr ? 1.0 : 0.0});
    if (daylight_ < 1) {
        addLights(area);
        soften(&Sample::light, 1);
    }
    if (view != nullptr) {
        for (const Sprite* watcher : view->watchers()) addSight(*watcher, area);
        soften(&Sample::seen, 1);
        addMemory(*view);
    }
    shades_.resize(samples_.size());
    std::ranges::transform(samples_, shades_.begin(),
                           [&](const Sample& each) { return shadeOf(each); });
}

double Gloom::darknessAt(Vec2 point) const {
    const Vec2 local = raster_.within(point) - Vec2{0.5, 0.5};
    const double x = std::clamp(local.x, 0.0, static_cast<double>(raster_.width()) - 1.001);
    const double y = std::clamp(local.y, 0.0, static_cast<double>(raster_.height()) - 1.001);
    const auto inRow = [&](std::size_t row) {
        const std::size_t index = row * raster_.width() + static_cast<std::size_t>(x);
        return between(shades_[index].alpha(), shades_[index + 1].alpha(), x - std::floor(x));
    };
    return between(inRow(static_cast<std::size_t>(y)), inRow(static_cast<std::size_t>(y) + 1),
                   y - std::floor(y));
}

Color Gloom::tintOf(const Sprite& sprite) const {
    if (shades_.empty() || isOnlyGround(sprite)) return Color::clear();
    double dark = std::min(rememberedDarkness(), darknessAt(sprite.place()));
    if (Perception::isCreature(sprite))
        return darkness.withAlpha(std::min(dark, 0.8 * nightDarkness * (1 - daylight_)));
    if (!sprite.isSolid()) return darkness.withAlpha(dark);

    // As light as its lightest side.
    const std::span<const Vec2> corners = sprite.shape().vertices();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = sprite.placement().apply(corners[i]);
        const Vec2 side = sprite.placement().apply(corners[(i + 1) % corners.size()]) - from;
        const Vec2 outwards = side.perpendicular().normalized() * (-2 * raster_.step());
        const int parts = static_cast<int>(std::min(32.0, side.length())) + 1;
        for (int part = 0; part < parts; ++part)
            dark = std::min(dark, darknessAt(from + side * ((part + 0.5) / parts) + outwards));
    }
    return darkness.withAlpha(dark);
}

void Gloom::paintOver(const Canvas& ground) {
    if (shades_.empty()) return;
    const Canvas canvas = ground.on(GroundLayer::light);
    const std::size_t width = raster_.width();
    for (std::size_t row = 0; row + 1 < raster_.height(); ++row) {
        const auto corner = [&](std::size_t column, std::size_t down) {
            return Canvas::Corner{raster_.middleOf(column, row + down),
                                  shades_[(row + down) * width + column]};
        };
        const auto isLike = [&](std::size_t column, std::size_t other) {
            return shades_[row * width + column] == shades_[row * width + other] &&
                   shades_[(row + 1) * width + column] == shades_[(row + 1) * width + other];
        };
        // A run that does not change is one quad.
        for (std::size_t from = 0, to = 1; to < width; from = to++) {
            while (to + 1 < width && isLike(from, to) && isLike(from, to + 1)) ++to;
            canvas.quad({corner(from, 0), corner(to, 0), corner(to, 1), corner(from, 1)});
        }
    }
}

}  // namespace errant
