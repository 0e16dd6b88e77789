#include <errant/playground/deep_loop.hpp>
#include <errant/playground/factions.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

void Percept::describe(Fields& fields) {
    fields("sprite", sprite);
    fields("place", place);
    fields("at", at);
    fields("source", source);
    fields("isCurrent", isCurrent);
}

std::optional<Percept> Perception::of(const Sprite& agent, const Handle<Sprite>& other) {
    if (!other) return std::nullopt;
    auto* perception = agent.agency().find<Perception>();
    if (perception == nullptr || isFixture(*other) || other->isWithin(agent) ||
        agent.isWithin(*other))
        return Percept{.sprite = other, .place = other->place(), .at = agent.playground().now()};
    return perception->lookFor(*other);
}

std::optional<Percept> Perception::nearestFoeOf(const Sprite& agent, double range) {
    std::optional<Percept> nearest;
    for (Sprite* other : agent.playground().space().around(Rect::around(agent.place(), range))) {
        if (!Factions::areFoes(agent, *other)) continue;
        const std::optional<Percept> percept = of(agent, *other);
        if (!percept || !percept->isCurrent || percept->place.distanceTo(agent.place()) >= range)
            continue;
        nearest = percept;
        range = percept->place.distanceTo(agent.place());
    }
    return nearest;
}

bool Perception::isCreature(const Sprite& sprite) {
    for (const Sprite* each = &sprite; each != nullptr; each = each->carrier()) {
        const Agency& agency = each->agency();
        if (agency.find<DeepLoop>() != nullptr || agency.find<Factions>() != nullptr ||
            agency.find<Perception>() != nullptr || each == each->playground().hero())
            return true;
        if (each->owner() == each->stage()) break;
    }
    return false;
}

}  // namespace errant
