#include <fmt/format.h>
#include <errant/behavior/activities.hpp>
#include <errant/combat/borrowing.hpp>
#include <errant/combat/chronicle.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/motion/riding.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/vitality.hpp>
#include "combat/remains.hpp"
#include "combat/sources.hpp"

namespace errant {

void Borrowed::lend(Sprite& servant, Sprite& master, Seconds duration, bool vanishes) {
    if (&servant == &master) throw Error("a sprite cannot be under its own orders");
    const Deferral deferral;
    for (Sprite* each : {Riding::mountOf(servant), &servant, Riding::riderOf(servant)}) {
        if (each != nullptr && each != &master &&
            (each == &servant || each != master.playground().hero()))
            lendAlone(*each, master, duration, vanishes);
    }
}

void Borrowed::lendAlone(Sprite& servant, Sprite& master, Seconds duration, bool vanishes) {
    if (auto* current = servant.agency().find<Borrowed>()) {
        vanishes = std::exchange(current->vanishes_, false) || vanishes;
        current->succeed();
    }
    // It takes a name in common to be allies.
    auto& side = master.agency().ensure<Factions>();
    if (side.names().empty()) side.join(fmt::format("followers of {}", master.id()));

    auto& loan = interrupt<Borrowed>(servant, master, duration);
    loan.vanishes_ = vanishes;
    loan.ownFactions_ = servant.agency().takeRivalOf(side);
    servant.agency().install<Factions>(side.names(), side.foes());
}

std::vector<Sprite*> Borrowed::servantsOf(const Sprite& master) {
    std::vector<Sprite*> servants;
    for (Sprite* each : master.playground().space().around(Rect::around(master.place(), earshot))) {
        if (const auto* loan = each->agency().find<Borrowed>();
            loan != nullptr && loan->ward() == &master)
            servants.push_back(each);
    }
    return servants;
}

void Borrowed::send(const Sprite& master, const Destination& destination) {
    const Sprite* target = destination.sprite();
    const bool isRecall =
        target != nullptr && (target == &master || Factions::areAllies(master, *target));
    for (Sprite* each : servantsOf(master)) {
        auto& loan = each->agency().get<Borrowed>();
        loan.order_ = isRecall ? Destination() : destination;
        loan.dropQuarry();
    }
}

void Borrowed::step(Seconds dt) {
    if (ticksLeft_ <= 0 || ward() == nullptr) return succeed();
    ticksLeft_ -= 1 + pauseInThought(sprite());
    Escort::step(dt);
}

Sprite* Borrowed::chooseQuarry() {
    if (Riding::riderOf(sprite()) != nullptr) return nullptr;
    Sprite* target = order_.sprite();
    if (target == nullptr || target->agency().find<Vitality>() == nullptr) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): sent to a place, it is no escort
        return order_.point() ? Fight::chooseQuarry() : Escort::chooseQuarry();
    }
    if (auto* perception = agency().find<Perception>())
        perception->learn(*target, target->place(), Percept::Source::told);
    return target;
}

bool Borrowed::isFairGame(const Sprite& foe) const {
    const std::optional<Vec2> post = order_.point();
    return post ? foe.place().distanceTo(*post) <= range() / 2 : Escort::isFairGame(foe);
}

void Borrowed::carryOn() {
    // Its rider does the steering.
    if (Riding::riderOf(sprite()) != nullptr) return start<Wait>(0.2s);
    const std::optional<Vec2> post = order_.point();
    if (!post) return Escort::carryOn();
    post->distanceTo(sprite().place()) > 1.5 ? travel(*post, {.within = 1}) : start<Wait>(0.5s);
}

std::string Borrowed::doingAtPeace() const { return "serving " + inWords(Handle(ward())); }

void Borrowed::ended() {
    if (vanishes_) {
        combat::unseatRider(sprite());
        return sprite().remove();
    }
    agency().remove<Factions>();
    if (ownFactions_) agency().adopt(std::move(ownFactions_));
}

void Borrowed::onDraw(const AboutToDraw& drawing) const {
    drawing.canvas.on(GroundLayer::light)
        .outline(ConvexPolygon::regular(20, sprite().shape().outerRadius() + 0.18), 0.05,
                 Color::hex(0x7dffb0).withAlpha(0.8));
}

void Borrowed::describe(Fields& fields) {
    if (fields.inContent()) throw Error("only the effect Borrow, or code, can start it");
    Escort::describe(fields);
    fields("ticksLeft", ticksLeft_);
    fields("vanishes", vanishes_);
    fields("order", order_);
    fields("ownFactions", ownFactions_);
}

std::string Borrow::inWords() const {
    return fmt::format("commands for {:g} s", duration_.count());
}

void Borrow::takeHold(const Occasion& occasion) const {
    Sprite* target = occasion.target;
    if (target == nullptr || occasion.source == nullptr || occasion.source->isRemoved() ||
        target == occasion.source || target == occasion.playground.hero() ||
        target->agency().find<Activity>() == nullptr || !(kind_.empty() || target->isA(kind_)))
        return;
    Borrowed::lend(*target, *occasion.source, duration_ * occasion.power);
    Chronicle::tell(
        occasion.playground,
        {"{subject} {obey|obeys} {object}.", target, occasion.source, 0, {}, News::Tone::notable});
}

void Borrow::describe(Fields& fields) {
    fields("kind", kind_);
    fields("seconds", duration_, combat::spans);
    Effect::describe(fields);
}

void SendCommand::applyTo(Playground& /*playground*/) {
    if (master_) Borrowed::send(*master_, destination_);
}

void SendCommand::describe(Fields& fields) {
    fields("master", master_);
    fields("destination", destination_);
}

}  // namespace errant
