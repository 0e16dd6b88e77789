#include "patronage.hpp"

using namespace errant;

void Patronage::attached() {
    agency().listen<&Patronage::onIdle>(*this);
    agency().listen<&Patronage::onAlarm>(*this);
}

void Patronage::onAlarm(const AlarmRang& alarm) const {
    if (alarm.name == "loses interest") agency().remove<Quest>();
}

void Patronage::installed() {
    corner_ = sprite().place();
    agency().install<Wait>(Seconds(random().between(2, 20)));
}

void Patronage::onIdle(const BecameIdle& /*idle*/) {
    if (!std::exchange(hasRested_, !hasRested_)) {
        agency().install<Patrol>(
            std::vector{corner_},
            Patrol::Options{.pause = Seconds(random().between(15, 40)), .laps = 1});
        return;
    }
    std::vector<Fact> others = Almanac::survey(playground(), "Patron");
    std::erase_if(others, [&](const Fact& each) {
        return !each.subject || each.subject.get() == &sprite() ||
               each.place->distanceTo(corner_) > 16;
    });
    if (others.empty()) return agency().install<Wait>(30s).setReason("it drinks alone");
    Sprite& other = *random().pick(others).subject;
    const Sprite* innkeeper = playground().space().nearest(
        corner_, 20, [](const Sprite& each) { return each.isA("Innkeeper"); });
    const bool isAleLeft =
        innkeeper != nullptr && innkeeper->agency().get<Inventory>().find("Ale") != nullptr;
    sprite().setAlarm("loses interest", 25s);
    if (isAleLeft && Purse::coinsOf(sprite()) >= 5 && random().chance(0.5)) {
        agency().install<Quest>("it is its round").addGoal<DeliverGoal>("Ale", other);
    } else {
        agency().install<Quest>("it wants the news").addGoal<VisitGoal>(other);
    }
}

void Patronage::describe(Fields& fields) {
    fields.internal("corner", corner_);
    fields.internal("hasRested", hasRested_);
}
