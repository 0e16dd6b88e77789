#include <errant/playground/deep_loop.hpp>
#include <errant/playground/playground.hpp>

namespace errant {
namespace {

void tellThoseRushedThrough(Sprite& body, Vec2 offset) {
    const Vec2 from = body.place() - offset;
    const Vec2 to = body.place();
    for (Sprite* other : body.playground().space().around(Rect{from, from}.joined(to))) {
        if (other != &body && !other->isRemoved() && !body.isRemoved() &&
            castRay(other->placedShape(), from, to))
            other->agency().emit(RushedThrough{body});
    }
}

}  // namespace

DeepLoop::Commands& DeepLoop::pending() {
    setAsleep(false);
    if (!pending_) pending_ = std::make_unique<Pending>();
    return pending_->commands;
}

void DeepLoop::move(Vec2 offset) {
    requireInRange(offset, "the move");
    pending().move += offset;
}

void DeepLoop::moveFirst(Vec2 offset) {
    requireInRange(offset, "the move");
    pending().firstMoves.push_back(offset);
}

void DeepLoop::face(Angle heading) { pending().face = heading; }

void DeepLoop::rise(double metres) { pending().rise += metres; }

void DeepLoop::hinder(double pace) {
    pending().pace =
        std::min(pending().pace, FieldRange{.least = 0, .most = 1}.check(pace, "a hindered pace"));
}

void DeepLoop::walk(Vec2 offset) {
    move(offset);
    if (offset != Vec2{}) face(offset.angle());
}

void DeepLoop::walkAlong(Vec2 place, PointList& corners, double stride) {
    for (;;) {
        const Vec2 way = corners.back() - place;
        const double length = way.length();
        if (length > stride) return walk(way * (stride / length));
        place = corners.back();
        corners.pop_back();
        if (corners.empty()) return walk(way);
        moveFirst(way);
        stride -= length;
    }
}

void DeepLoop::step(Seconds dt) {
    if (const std::unique_ptr<Pending> due = std::move(pending_)) {
        Commands& commands = due->commands;
        if (const double pace = std::exchange(commands.pace, 1); pace != 1) {
            commands.move *= pace;
            for (Vec2& offset : commands.firstMoves) offset *= pace;
        }
        lastMove_ = carryOut(commands, dt);
    } else {
        setAsleep(true);
    }
}

// A solid that can move is left off the map, and so is all that it carries.
void DeepLoop::tellLandmarks() const {
    auto* own = agency().host<Sprite>();
    if (own == nullptr) return;
    own->noteLandmarkChange();
    for (Morph* part = own->firstSubmorph(); part != nullptr; part = part->nextSibling()) {
        part->forEachWithin([](Morph& each) {
            if (auto* sprite = dynamic_cast<Sprite*>(&each)) sprite->noteLandmarkChange();
        });
    }
}

void DeepLoop::noteMove(Sprite& body, Vec2 wanted, const MoveResult& result) {
    CollisionEngine::of(body).noteMove(wanted, result);
    if (result.offset.lengthSquared() > RushedThrough::shortest * RushedThrough::shortest)
        tellThoseRushedThrough(body, result.offset);
    Sprite* obstacle = result.obstacle.get();
    if (obstacle == nullptr) return;
    const Bumped bump{body, *obstacle, result.normal, wanted};
    obstacle->agency().emit(bump);
    body.agency().emit(bump);
}

MoveResult DeepLoop::carryOut(const Commands& commands, Seconds dt) {
    Sprite& body = CollisionEngine::bodyOf(sprite());
    for (const Vec2 offset : commands.firstMoves) {
        const MoveResult result = CollisionEngine::of(body).resolve(body, offset);
        body.setPlace(body.place() + result.offset);
        noteMove(body, offset, result);
        // The moves after would start from the wrong place.
        if (body.isRemoved() || result.offset.distanceTo(offset) > 0.02) return result;
    }

    const bool isLoose = body.owner() == body.stage();
    const Angle before = body.heading();
    Angle heading = before;
    if (commands.face) {
        const Angle most = Angle::turns(2 * dt.count());
        const Angle turn = std::clamp(
            (*commands.face - (isLoose ? before : body.placement().axis.angle())).wrapped(), -most,
            most);
        if (std::abs(turn.inRadians()) > 1e-6) heading = (before + turn).wrapped();
    }
    CollisionEngine& engine = CollisionEngine::of(body);
    const bool turnsAfter = heading != before && isLoose && engine.isRound();
    if (heading != before && !turnsAfter) body.setHeading(heading);
    if (commands.rise != 0) body.setElevation(body.elevation() + commands.rise);

    MoveResult result = engine.resolve(body, commands.move);
    if (result.wedged && body.heading() != before) {
        // There is no room to turn here.
        body.setHeading(before);
        result = engine.resolve(body, commands.move);
    }
    if (turnsAfter) {
        body.setPose(body.place() + result.offset, heading);
    } else if (result.offset != Vec2{}) {
        body.setPlace(body.place() + result.offset);
    }
    noteMove(body, commands.move, result);
    return result;
}

void DeepLoop::Commands::describe(Fields& fields) {
    fields("move", move);
    fields("face", face);
    fields("rise", rise);
    if (fields.listsAll() || !firstMoves.empty()) fields("firstMoves", firstMoves);
    if (fields.listsAll() || pace != 1) fields("pace", pace);
}

void DeepLoop::describe(Fields& fields) {
    std::optional commands = pending_ ? std::optional(pending_->commands) : std::nullopt;
    fields.internal("pending", commands);
    if (fields.loading()) {
        pending_ = commands ? std::make_unique<Pending>() : nullptr;
        if (commands) pending_->commands = std::move(*commands);
    }
    fields.internal("lastMove", lastMove_);
}

}  // namespace errant
