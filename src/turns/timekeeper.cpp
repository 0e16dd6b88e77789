#include <errant/playground/collision_engine.hpp>
#include <errant/senses/player_view.hpp>
#include <errant/turns/orders.hpp>
#include <errant/turns/timekeeper.hpp>

namespace errant {
namespace {

// A copy to go through, as a listener may add a board meanwhile.
using BoardList = detail::PooledVector<Handle<Sprite>>;

}  // namespace

TimeMode* Timekeeper::modeOf(const Morph& morph) {
    if (morph.stage() == nullptr) return nullptr;
    const auto* own = morph.stage()->agency().find<Timekeeper>();
    if (own == nullptr) return nullptr;
    for (const Handle<Sprite>& board : own->boards_) {
        auto* mode = board.find<TimeMode>();
        if (mode != nullptr &&
            std::ranges::any_of(mode->players(), [&](const Handle<Sprite>& each) {
                return each && each->isWithin(morph);
            }))
            return mode;
    }
    return morph.stage()->agency().find<TimeMode>();
}

SpriteList Timekeeper::awaitedIn(const Playground& playground) {
    const auto* own = playground.agency().find<Timekeeper>();
    if (own == nullptr) return {};
    const auto* whole = playground.agency().find<TimeMode>();
    SpriteList all = whole != nullptr ? whole->awaited() : SpriteList();
    for (const Handle<Sprite>& board : own->boards_) {
        if (const auto* mode = board.find<TimeMode>()) all.append_range(mode->awaited());
    }
    return all;
}

void Timekeeper::addBoard(Sprite& board) {
    if (!std::ranges::contains(boards_, Handle(board))) boards_.emplace_back(board);
}

bool Timekeeper::mayAct(const Sprite& character) {
    const TimeMode* mode = modeOf(character);
    return mode == nullptr || !mode->takesOrders() ||
           std::ranges::contains(mode->awaited(), &character);
}

void Timekeeper::keepBusy(Sprite& character, Seconds duration) {
    if (const TimeMode* mode = modeOf(character); mode == nullptr || !mode->takesOrders()) return;
    auto& orders = character.agency().ensure<Orders>();
    orders.whyStopped_.clear();
    orders.begin({.route = {character.place()}}, duration, {});
}

bool Timekeeper::isWaiting() const {
    const auto* whole = agency().find<TimeMode>();
    return whole != nullptr && whole->takesOrders() && !awaitedIn(playground()).empty();
}

void Timekeeper::tickBegins(bool wasPrompted) {
    std::erase_if(boards_, [](const Handle<Sprite>& board) {
        return !board.isSuspended() && board.find<TimeMode>() == nullptr;
    });
    if (auto* whole = agency().find<TimeMode>()) {
        const SpriteList awaited = whole->takesOrders() ? awaitedIn(playground()) : SpriteList();
        if (!awaited.empty() && wasPrompted) {
            for (Morph* each = playground().firstSubmorph(); each != nullptr;
                 each = each->nextSibling())
                each->sitOutTick();
            return;
        }
        for (Sprite* each : awaited) Orders::give(*each, Order::wait());
        whole->tickBegins();
    }
    for (const Handle<Sprite>& board : BoardList(std::from_range, boards_)) {
        auto* mode = board.find<TimeMode>();
        if (mode == nullptr) continue;
        if (mode->awaited().empty()) {
            mode->tickBegins();
            continue;
        }
        for (const Handle<Sprite>& each : mode->players()) {
            if (each) CollisionEngine::bodyOf(*each).sitOutTick();
        }
    }
}

void Timekeeper::tickEnds() {
    if (auto* whole = agency().find<TimeMode>()) whole->tickEnds();
    const bool wasStill = isWaiting();
    for (const Handle<Sprite>& board : BoardList(std::from_range, boards_)) {
        if (auto* mode = board.find<TimeMode>()) mode->tickEnds();
    }
    const SpriteList awaited = awaitedIn(playground());
    // So that the player chooses, and a traveller plans, by all that there is to see.
    if (auto* view = agency().find<PlayerView>(); view != nullptr && wasStill) view->lookAbout();
    for (Sprite* each : awaited) {
        if (auto* orders = each->agency().find<Orders>()) orders->travelOn();
    }
}

void Timekeeper::describe(Fields& fields) {
    fields.internal("boards", boards_);
    if (fields.inContent()) throw Error("a time mode installs it");
}

}  // namespace errant
