#include <errant/combat/hit_points.hpp>
#include <errant/combat/missions.hpp>
#include <errant/combat/modifiers.hpp>
#include <errant/combat/temper.hpp>
#include <errant/motion/riding.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

void Aggression::step(Seconds /*dt*/) {
    Sprite& own = sprite();
    nap(Fight::pauseInThought(own));
    const Mission* mission = agency().find<Mission>();
    if (dynamic_cast<const Fight*>(mission) != nullptr ||
        dynamic_cast<const Retreat*>(mission) != nullptr ||
        agency().find<BearingRider>() != nullptr)
        return;
    if (Fight::foeOf(own, range_) != nullptr) interrupt<Fight>(own, range_);
}

void Aggression::describe(Fields& fields) { fields("range", range_, Fight::ranges); }

bool Morale::breaks() {
    const HitPoints* life = HitPoints::of(sprite());
    if (life == nullptr) return false;
    auto least = double{share_};
    if (Aligned::leans(sprite(), Aligned::Leaning::lawful)) least /= 2;
    if (Aligned::leans(sprite(), Aligned::Leaning::chaotic)) least *= 2;
    const bool isLow = life->share() < 1 && life->share() <= least + 1e-6;
    return !std::exchange(isBroken_, isLow) && isLow;
}

void Morale::describe(Fields& fields) {
    fields("share", share_, shares);
    fields.internal("isBroken", isBroken_);
}

Seconds Tracking::spanOf(const Sprite& hunter) {
    const auto* own = hunter.agency().find<Tracking>();
    switch (own != nullptr ? own->skill_ : Skill::none) {
        case Skill::poor: return 2s;
        case Skill::average: return 5s;
        case Skill::good: return 10s;
        case Skill::excellent: return 20s;
        default: return 0s;
    }
}

void Rider::prepare() {
    if (Sprite* rider = playground().trySpawn(rider_, sprite().place()))
        Riding::mount(*rider, sprite());
}

}  // namespace errant
