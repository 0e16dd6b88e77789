#include <errant/behavior/goals.hpp>
#include <errant/behavior/missions.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>

#include <fmt/core.h>

namespace errant {

QuestGoal::Outlook ReachGoal::outlook(const Sprite& agent) const {
    return agent.place().distanceTo(point_) <= 0.5 ? Outlook::met : Outlook::open;
}

void ReachGoal::pursue(Quest& quest) {
    quest.give<Patrol>(std::vector{point_}, Patrol::Options{.laps = 1});
}

std::string ReachGoal::doing() const { return "making for " + Destination(point_).inWords(); }

void ReachGoal::describe(Fields& fields) { fields("point", point_); }

int GatherGoal::gathered() const {
    if (!store_) return 0;
    int count = 0;
    for (const Morph* each = store_->firstSubmorph(); each != nullptr; each = each->nextSibling()) {
        if (each->name() == kind_) ++count;
    }
    return count;
}

QuestGoal::Outlook GatherGoal::outlook(const Sprite& /*agent*/) const {
    if (!store_) return store_.isSuspended() ? Outlook::open : Outlook::impossible;
    return gathered() >= count_ ? Outlook::met : Outlook::open;
}

void GatherGoal::pursue(Quest& quest) {
    if (const Absentee* away = Absentee::of(store_))
        return quest.give<Patrol>(std::vector{away->place()}, Patrol::Options{.laps = 1});
    // The nearest, as judged roughly, so that several gatherers spread out and one that cannot be
    // reached is not tried for ever.
    Sprite* best = nullptr;
    double least = 0;
    for (Sprite* item : quest.playground().space().inRadius(store_->place(), range_)) {
        if (item->name() != kind_) continue;
        const std::optional<Percept> known = Perception::of(quest.sprite(), *item);
        if (!known || (known->isCurrent && item->carrier() != nullptr) || item->isWithin(*store_))
            continue;
        const double cost =
            (2 + known->place.distanceTo(quest.sprite().place())) / quest.random().between(0.05, 1);
        if (best != nullptr && cost >= least) continue;
        best = item;
        least = cost;
    }
    if (best != nullptr) {
        quest.give<Fetch>(*best, store_);
    } else {
        quest.give<Wander>(4.0, 1);
    }
}

std::string GatherGoal::doing() const {
    if (store_.isSuspended()) return "going back to stock " + inWords(store_);
    return fmt::format("stocking {} ({} of {})", inWords(store_), gathered(), count_);
}

void GatherGoal::describe(Fields& fields) {
    fields("kind", kind_);
    fields("count", count_, {.least = 0});
    fields("store", store_);
    fields("range", range_, distanceRange);
}

}  // namespace errant
