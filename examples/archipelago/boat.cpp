#include "boat.hpp"

using namespace errant;

namespace {

constexpr std::size_t wakeLength = 40;

}  // namespace

void Boat::step(Seconds /*dt*/) {
    if (playground().now() % 3 != 0) return;
    wake_.push_front(placement().apply({-1.2, 0}));
    if (wake_.size() > wakeLength) wake_.pop_back();
}

void Boat::paintGround(Canvas& canvas) const {
    constexpr Color foam = Color::hex(0xe4f6f4);
    const Canvas sea = canvas.inPlayground().on(GroundLayer::cover);
    canvas.on(GroundLayer::cover).scaled(0.9).fillSoft(shape(), foam.withAlpha(0.4), 0.5);
    // Two crests that spread and fade.
    const auto crestAt = [&](std::size_t i, double hand) {
        const double age = static_cast<double>(i) / wakeLength;
        const Vec2 along = (i > 0 ? wake_[i - 1] : placement().apply({-1.2, 0})) -
                           wake_[std::max<std::size_t>(i, 1)];
        const Vec2 side = along.normalized().perpendicular() * hand;
        const Vec2 crest = wake_[i] + side * (1.1 + 2.6 * age);
        return std::array<Canvas::Corner, 3>{
            {{wake_[i], foam.withAlpha(0)},
             {crest, foam.withAlpha(std::min(0.4, along.length()) * (1 - age))},
             {crest + side * 0.3, foam.withAlpha(0)}}};
    };
    for (std::size_t i = 1; i < wake_.size(); ++i) {
        for (const double hand : {-1, 1}) {
            const auto from = crestAt(i - 1, hand);
            const auto to = crestAt(i, hand);
            sea.quad({from[0], from[1], to[1], to[0]});
            sea.quad({from[2], from[1], to[1], to[2]});
        }
    }
}

// The sail is a cloth and no stack of slices, so each point of it is placed where it would show.
void Boat::drawOn(Canvas& canvas) const {
    constexpr int panels = 7;
    constexpr int bands = 6;
    Sprite::drawOn(canvas);
    const Canvas aloft = canvas.raised(5).faded(0.93);
    const Transform toPixels{aloft.toPixels({}), aloft.toPixels({1, 0}) - aloft.toPixels({})};
    const Vec2 yard = Vec2::polar(Angle::degrees(62));
    const double gust = 0.75 + 0.08 * Angle::turns(canvas.scene().time * 0.5).sin();
    const auto pointAt = [&](int panel, int band, Color color) {
        const double across = 2.0 * panel / panels - 1;
        const double up = 1.0 * band / bands;
        const double belly =
            gust * (1 - 0.6 * across * across) * Angle::turns(0.05 + 0.42 * up).sin();
        const Vec2 point =
            Vec2{0.55, 0} + yard * (across * (1.9 - 0.5 * up)) - yard.perpendicular() * belly;
        return Canvas::Corner{toPixels.unapply(canvas.raised(1.9 + 3 * up).toPixels(point)),
                              color.brightened(0.76 + 0.26 * up)};
    };
    for (int i = 0; i < panels * bands; ++i) {
        const int panel = i % panels;
        const int band = i / panels;
        const Color color = Color::hex(panel % 2 == 0 ? 0xf3e6c8 : 0xcf4a3c);
        aloft.quad({pointAt(panel, band, color), pointAt(panel + 1, band, color),
                    pointAt(panel + 1, band + 1, color), pointAt(panel, band + 1, color)});
    }
    aloft.line(pointAt(0, bands, {}).point, pointAt(panels, bands, {}).point, 0.12,
               Color::hex(0x654635));
}

void Boat::describe(Fields& fields) {
    Sprite::describe(fields);
    fields.internal("wake", wake_);
}

void Sailing::step(Seconds dt) {
    const Vec2 wish = playground().controls().direction();
    Angle heading = sprite().heading();
    const Angle most = Angle::degrees(95 * dt.count());
    if (wish != Vec2{}) heading += std::clamp((wish.angle() - heading).wrapped(), -most, most);
    const Vec2 ahead = Vec2::polar(heading);
    way_ += (Speed::of(sprite()) * std::max(0.0, wish.dot(ahead)) - way_) * 0.9 * dt.count();
    if (deepLoop().lastMove().obstacle) way_ *= 0.93;
    deepLoop().face(heading);
    deepLoop().move(ahead * (way_ * dt.count()));
}

void Sailing::describe(Fields& fields) {
    Activity::describe(fields);
    fields.internal("way", way_);
}
