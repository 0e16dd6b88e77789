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
    for (std::size_t i = 1; i < wake_.size(); ++i) {
        const double age = static_cast<double>(i) / wakeLength;
        const Vec2 along = wake_[i - 1] - wake_[i];
        const Color color = foam.withAlpha(std::min(0.45, along.length()) * (1 - age));
        const Vec2 side = along.normalized().perpendicular() * (0.9 + 2.6 * age);
        for (const Vec2 crest : {wake_[i] + side, wake_[i] - side})
            sea.spot(crest, 0.6 + 0.6 * age, color);
        sea.spot(wake_[i], 1.2 + age, color.withAlpha(color.alpha() / 2));
    }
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
