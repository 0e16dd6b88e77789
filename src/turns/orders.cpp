#include <errant/behavior/destination.hpp>
#include <errant/motion/offer.hpp>
#include <errant/playground/components.hpp>
#include <errant/turns/orders.hpp>
#include <errant/turns/timekeeper.hpp>

namespace errant {
namespace {

// In alternating turns nothing else moves meanwhile, so it is brief.
Seconds lengthOfAWait(const TimeMode* mode) {
    const Seconds whole = (mode != nullptr ? mode->turnLength() : std::nullopt).value_or(0.5s);
    return dynamic_cast<const AlternatingTurns*>(mode) != nullptr ? std::min<Seconds>(whole, 0.25s)
                                                                  : whole;
}

}  // namespace

void Order::describe(Fields& fields) {
    fields("kind", kind);
    fields("point", point);
    fields("thing", thing);
}

void Orders::attached() { agency().listen<&Orders::onPorted>(*this); }

bool Orders::isBusy(const Sprite& character) {
    const auto* orders = character.agency().find<Orders>();
    return orders != nullptr && orders->isBusy_;
}

bool Orders::give(Sprite& character, const Order& order) {
    requireInRange(order.point, "the point of an order");
    if (order.kind == Order::Kind::halt) {
        auto* orders = character.agency().find<Orders>();
        if (orders == nullptr || !orders->goal_) return false;
        orders->stop("you called a halt");
        return true;
    }
    const TimeMode* mode = Timekeeper::modeOf(character);
    if (isBusy(character) || !Timekeeper::mayAct(character)) return false;

    GridCell cell{.route = {CollisionEngine::bodyOf(character).place()}};
    Seconds rest{};
    if (order.kind == Order::Kind::wait) {
        rest = lengthOfAWait(mode);
    } else if (order.kind == Order::Kind::travel) {
        if (wayTo(character, order.point).empty()) return false;
    } else {
        const TurnGrid grid = MoveGrid::of(character);
        const bool isUse = order.kind == Order::Kind::use;
        const GridCell* chosen = isUse && order.thing ? grid.cellOf(*order.thing) : nullptr;
        if (!isUse) chosen = grid.cellAt(order.point);
        if (chosen == nullptr) return false;
        if (!isUse && (chosen == grid.cells.data() || chosen->isRemote))
            return give(character, Order::wait());
        cell = *chosen;
        if (const Offer* offer = isUse ? Offer::of(*order.thing) : nullptr) {
            rest = offer->durationFor(character);
            if (offer->isInRange(character, *order.thing)) cell = {.route = {cell.route.front()}};
        }
    }

    auto& orders = character.agency().ensure<Orders>();
    orders.whyStopped_.clear();
    orders.goal_.reset();
    if (order.kind != Order::Kind::travel) {
        orders.begin(cell, rest, order.kind == Order::Kind::use ? order.thing : Handle<Sprite>());
        return true;
    }
    orders.watchForFoes();
    orders.goal_ = order.point;
    orders.legFrom_.reset();
    orders.setAsleep(false);
    orders.travelOn();
    return true;
}

void Orders::begin(const GridCell& cell, Seconds rest, Handle<Sprite> thing) {
    MoveGrid::ensureIn(sprite()).noteTurn(cell.isRun);
    auto obeying = create<Obeying>();
    obeying->corners_.assign(cell.route.rbegin(), cell.route.rend() - 1);
    obeying->pace_ = cell.pace;
    obeying->ticksLeft_ = toTicks(cell.duration + rest);
    obeying->thing_ = thing;
    obeying->glancedFrom_ = sprite().place();
    obeying->setReason("you chose so");
    Task::interruptWith(agency(), std::move(obeying));
    isBusy_ = true;
}

// The turn runs out, but its way is of no use now.
void Orders::onPorted(const Ported& /*signal*/) {
    goal_.reset();
    if (auto* obeying = agency().find<Obeying>()) {
        obeying->corners_.clear();
        obeying->thing_ = {};
    }
}

void Orders::describe(Fields& fields) {
    fields.internal("isBusy", isBusy_);
    fields.internal("goal", goal_);
    fields.internal("legFrom", legFrom_);
    fields.internal("foesInView", foesInView_);
    fields.internal("whyStopped", whyStopped_);
    if (fields.inContent()) throw Error("an order installs it");
}

std::string Obeying::doing() const {
    if (thing_) return "seeing to " + inWords(thing_);
    if (corners_.empty()) return "waiting";
    return (pace_ > 1.2 ? "running to " : "going to ") + Destination(corners_.front()).inWords();
}

void Obeying::step(Seconds dt) {
    constexpr double betweenGlances = 2;
    const Sprite& body = CollisionEngine::bodyOf(sprite());
    if (Offer* offer = thing_ ? Offer::of(*thing_) : nullptr;
        offer != nullptr && offer->isTakenAtOnce() && offer->isInRange(sprite(), *thing_)) {
        corners_.clear();
        ticksLeft_ = toTicks(offer->durationFor(sprite()));
        offer->take(sprite(), *std::exchange(thing_, {}));
    }
    if (!corners_.empty())
        deepLoop().walkAlong(body.place(), corners_, Speed::of(sprite()) * pace_ * dt.count());
    if (sprite().place().distanceTo(glancedFrom_) > betweenGlances) {
        glancedFrom_ = sprite().place();
        MoveGrid::ensureIn(sprite()).glance();
    }
    if (ticksLeft_ > 1) {
        --ticksLeft_;
        return;
    }
    if (Offer* offer = thing_ && thing_->carrier() == nullptr ? Offer::of(*thing_) : nullptr;
        offer != nullptr && !offer->isTakenAtOnce()) {
        const double reach = Offer::reach + body.outerRadius() + 0.2;
        if (shapeDistance(thing_->placedShape(), body.place()) > reach)
            return fail(inWords(thing_) + " is out of reach");
        offer->take(sprite(), *thing_);
    }
    succeed();
}

void Obeying::ended() {
    if (auto* orders = agency().find<Orders>()) orders->isBusy_ = false;
}

void Obeying::describe(Fields& fields) {
    Activity::describe(fields);
    fields.internal("corners", corners_);
    fields.internal("pace", pace_);
    fields.internal("ticksLeft", ticksLeft_);
    fields.internal("thing", thing_);
    fields.internal("glancedFrom", glancedFrom_);
    if (fields.inContent()) throw Error("only an order can start it");
}

void OrderCommand::applyTo(Playground& /*playground*/) {
    if (character_) Orders::give(*character_, order_);
}

void OrderCommand::describe(Fields& fields) {
    fields("character", character_);
    fields("order", order_);
}

}  // namespace errant
