#include <errant/playground/collision_engine.hpp>
#include <errant/playground/perception.hpp>
#include <errant/turns/orders.hpp>
#include <errant/turns/party.hpp>
#include <errant/turns/pastime.hpp>
#include <errant/turns/timekeeper.hpp>

namespace errant {

Playground& TimeMode::playground() const {
    if (auto* own = agency().host<Playground>()) return *own;
    const auto* board = agency().host<Sprite>();
    if (board == nullptr) throw Error("a time mode belongs to a playground or a sprite");
    return board->playground();
}

void TimeMode::setPlayers(std::vector<Handle<Sprite>> players) {
    players_ = std::move(players);
    if (isInstalled()) TimeMode::installed();
}

void TimeMode::installed() {
    if (!isLocal() || (!players_.empty() && agency().host<Morph>()->stage() != nullptr)) enrol();
}

void TimeMode::step(Seconds /*dt*/) {
    if (!isEnrolled_) enrol();
    setAsleep(true);
}

void TimeMode::enrol() {
    auto& timekeeper = playground().agency().ensure<Timekeeper>();
    isEnrolled_ = true;
    auto* board = agency().host<Sprite>();
    if (board == nullptr) return;
    if (players_.empty() && Perception::isCreature(*board))
        throw Error(
            "a time mode on a sprite is for those who stand on it; for the whole game, give it to "
            "the playground, or to the rules of the Manifest");
    timekeeper.addBoard(*board);
    if (!players_.empty()) return;
    for (Sprite* each : playground().space().overlapping(*board)) {
        if (each->carrier() == nullptr && Perception::isCreature(*each))
            players_.emplace_back(*each);
    }
}

SpriteList TimeMode::controlled() const {
    SpriteList all = Party::controlledIn(playground());
    std::erase_if(all, [&](const Sprite* each) {
        return Timekeeper::modeOf(*each) != this || each->agency().find<Pastime>() != nullptr;
    });
    return all;
}

void TimeMode::describe(Fields& fields) {
    fields("players", players_);
    fields.internal("isEnrolled", isEnrolled_);
}

SpriteList InterruptedTime::awaited() const {
    SpriteList all = controlled();
    std::erase_if(all, [](const Sprite* each) { return Orders::isBusy(*each); });
    return all;
}

std::size_t StrictTurns::sideCount() const {
    if (!alternates_) return 1;
    return isLocal() ? std::max<std::size_t>(1, players().size()) : 2;
}

bool StrictTurns::isTurnOf(const Sprite& sprite) const {
    if (!alternates_) return true;
    // A mount goes with its rider.
    const auto holds = [&](const Sprite* each) {
        return each != nullptr && (each->isWithin(sprite) || sprite.isWithin(*each));
    };
    if (isLocal()) return side_ < players().size() && holds(players()[side_].get());
    return std::ranges::any_of(Party::membersIn(playground()), holds) == (side_ == 0);
}

SpriteList StrictTurns::awaited() const {
    SpriteList all = isUnderWay_ ? SpriteList() : controlled();
    std::erase_if(all,
                  [&](const Sprite* each) { return !isTurnOf(*each) || Orders::isBusy(*each); });
    return all;
}

void StrictTurns::tickBegins() {
    const bool isNew = !std::exchange(isUnderWay_, true);
    if (isNew) ticksLeft_ = toTicks(length_);
    for (Sprite* each : controlled()) {
        if (!Orders::isBusy(*each)) CollisionEngine::bodyOf(*each).sitOutTick();
    }
    if (isLocal()) {
        // A copy, as a listener may change them.
        const detail::PooledVector<Handle<Sprite>> all(std::from_range, players());
        for (const Handle<Sprite>& each : all) {
            if (each && !isTurnOf(*each)) CollisionEngine::bodyOf(*each).sitOutTick();
            if (each && isNew && isTurnOf(*each)) each->agency().emit(TurnBegan{turnNumber()});
        }
    } else if (alternates_) {
        const SpriteList party = Party::membersIn(playground());
        for (Morph* each = playground().firstSubmorph(); each != nullptr;
             each = each->nextSibling()) {
            const bool isOurs = std::ranges::any_of(
                party, [&](const Sprite* member) { return member->isWithin(*each); });
            // What is only pushed or falls takes no turns.
            if (isOurs != (side_ == 0) && each->agency().find<Activity>() != nullptr &&
                Timekeeper::modeOf(*each) == this)
                each->sitOutTick();
        }
    }
    if (isNew) agency().emit(TurnBegan{turnNumber()});
}

void StrictTurns::tickEnds() {
    if (!isUnderWay_) return;
    ticksLeft_ = std::max<Tick>(ticksLeft_, 1) - 1;
    bool hasOrders = false;
    for (const Sprite* each : controlled()) {
        if (!isTurnOf(*each)) continue;
        if (Orders::isBusy(*each)) return;
        hasOrders = true;
    }
    if (ticksLeft_ > 0 && !(alternates_ && hasOrders)) return;
    isUnderWay_ = false;
    turnsOver_ = turnsOver_ % (INT64_MAX / 2) + 1;
    for (std::size_t tried = 0; tried < sideCount(); ++tried) {
        side_ = (side_ + 1) % sideCount();
        if (!isLocal() || side_ >= players().size() || players()[side_]) break;
    }
}

void StrictTurns::describe(Fields& fields) {
    fields("seconds", length_, lengths);
    TimeMode::describe(fields);
    fields.internal("turnsOver", turnsOver_);
    fields.internal("side", side_);
    fields.internal("isUnderWay", isUnderWay_);
    fields.internal("ticksLeft", ticksLeft_);
}

}  // namespace errant
