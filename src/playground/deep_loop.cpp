#include <errant/playground/deep_loop.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

DeepLoop::Commands& DeepLoop::pending() {
    setAsleep(false);
    if (!pending_) pending_ = Commands();
    return *pending_;
}

void DeepLoop::move(Vec2 offset) {
    requireInRange(offset, "the move");
    pending().move += offset;
}

void DeepLoop::face(Angle heading) { pending().face = heading; }

void DeepLoop::rise(double metres) { pending().rise += metres; }

void DeepLoop::walk(Vec2 offset) {
    move(offset);
    if (offset != Vec2{}) face(offset.angle());
}

void DeepLoop::step(Seconds dt) {
    if (const std::optional<Commands> commands = std::exchange(pending_, std::nullopt)) {
        lastMove_ = carryOut(*commands, dt);
    } else {
        setAsleep(true);
    }
}

MoveResult DeepLoop::carryOut(const Commands& commands, Seconds dt) {
    Sprite& body = sprite();
    const Angle before = body.heading();
    if (commands.face) {
        const Angle now =
            body.owner() == body.stage() ? body.heading() : body.placement().axis.angle();
        const Angle most = Angle::turns(2 * dt.count());
        const Angle turn = std::clamp((*commands.face - now).wrapped(), -most, most);
        if (std::abs(turn.inRadians()) > 1e-6) body.setHeading((body.heading() + turn).wrapped());
    }
    if (commands.rise != 0) body.setElevation(body.elevation() + commands.rise);

    CollisionEngine& engine = CollisionEngine::of(body);
    MoveResult result = engine.resolve(body, commands.move);
    if (result.wedged && body.heading() != before) {
        // There is no room to turn here.
        body.setHeading(before);
        result = engine.resolve(body, commands.move);
    }
    if (result.offset != Vec2{}) body.setPlace(body.place() + result.offset);
    return result;
}

void DeepLoop::Commands::describe(Fields& fields) {
    fields("move", move);
    fields("face", face);
    fields("rise", rise);
}

void DeepLoop::describe(Fields& fields) {
    fields.internal("pending", pending_);
    fields.internal("lastMove", lastMove_);
}

}  // namespace errant
