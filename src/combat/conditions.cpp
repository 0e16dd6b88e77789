#include <errant/combat/conditions.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/playground/deep_loop.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

Slowed::Slowed(Seconds duration, double factor)
    : factor_(factors.check(factor, "the factor of Slowed")) {
    setTimeLeft(duration);
}

void Slowed::onDraw(const AboutToDraw& drawing) const {
    drawing.canvas = drawing.canvas.tinted(Color::hex(0x7fc4ff).withAlpha(0.6 * (1 - factor_)));
}

void Slowed::describe(Fields& fields) {
    SpeedFactor::describe(fields);
    if (fields("factor", factor_, factors) && !fields.inContent())
        factors.check(factor_, "the factor of Slowed");
}

void Affliction::set(Seconds duration, int eachSecond, Handle<Sprite> source) {
    setTimeLeft(duration);
    eachSecond_ = eachSecond;
    source_ = source;
}

void Affliction::step(Seconds dt) {
    if (auto* vitality = agency().find<Vitality>();
        ++ticks_ % ticksPerSecond == 0 && vitality != nullptr)
        vitality->suffer({eachSecond_, type(), source_});
    TimedComponent::step(dt);
}

void Affliction::onDraw(const AboutToDraw& drawing) const {
    constexpr int motes = 7;
    const Sprite& own = sprite();
    const Canvas canvas = drawing.canvas.unturned();
    Random scatter(own.id());
    for (int i = 0; i < motes; ++i) {
        const double cycle = canvas.scene().time * 1.3 + 1.0 * i / motes;
        const double risen = cycle - std::floor(cycle);
        const Vec2 at =
            Vec2::polar(Angle::turns(scatter.unit()), own.shape().outerRadius() * (1 - risen / 2));
        const Canvas mote =
            canvas.raised(own.height() * (0.3 + 1.1 * risen)).faded(1 - risen * risen);
        mote.glow(at, 0.3, color().withAlpha(0.5));
        mote.circle(at, 0.075 * (1.2 - risen), color().brightened(1.3));
    }
    drawing.canvas = drawing.canvas.tinted(color().withAlpha(0.25));
}

void Affliction::describe(Fields& fields) {
    TimedComponent::describe(fields);
    fields("eachSecond", eachSecond_, {.least = 0});
    fields.internal("source", source_);
    fields.internal("ticks", ticks_);
}

void Reeling::shove(Sprite& sprite, Vec2 offset) {
    requireInRange(offset, "a knock-back");
    if (offset == Vec2{} || sprite.isRemoved() || !Perception::isCreature(sprite)) return;
    sprite.agency().ensure<DeepLoop>();
    Vec2& left = sprite.agency().ensure<Reeling>().left_;
    left = (left + offset).limited(maxCoordinate);
}

void Reeling::step(Seconds /*dt*/) {
    constexpr double slowest = 0.02;
    const Vec2 stride =
        left_.length() > slowest ? left_.limited(std::max(slowest, left_.length() / 4)) : left_;
    left_ -= stride;
    agency().ensure<DeepLoop>().move(stride);
    if (left_ == Vec2{}) agency().remove<Reeling>();
}

void Reeling::describe(Fields& fields) { fields("offset", left_); }

}  // namespace errant
