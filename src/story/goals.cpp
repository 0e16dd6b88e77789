#include <errant/behavior/missions.hpp>
#include <errant/combat/chronicle.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/story/company.hpp>
#include <errant/story/goals.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/seek.hpp>
#include "story/common.hpp"
#include "story/occasion.hpp"

namespace errant {
namespace {

using GoalOutlook = QuestGoal::Outlook;

/// The one that the agent sees, if that is within a few steps.
Sprite* nearbyTarget(const Target& target, Sprite& agent) {
    constexpr double fewSteps = 1.4;
    const std::optional<Target::Lead> lead = target.leadFor(agent);
    const bool isNear =
        lead && lead->sprite != nullptr &&
        Destination(*lead->sprite).distanceFrom(CollisionEngine::bodyOf(agent)) <= fewSteps;
    return isNear ? lead->sprite : nullptr;
}

SpriteList heldTargets(const Target& target, const Sprite& agent) {
    return story::belongingsOf(agent, [&](const Sprite& each) { return target.fits(each); });
}

GoalOutlook outlookOf(bool isMet, bool isImpossible) {
    if (isMet) return GoalOutlook::met;
    return isImpossible ? GoalOutlook::impossible : GoalOutlook::open;
}

void describeNeeded(Fields& fields, std::string_view name, Target& target) {
    fields(name, target);
    if (target.empty()) fields.require(false, "this goal needs its \"" + std::string(name) + "\"");
}

}  // namespace

void VisitGoal::review(Sprite& agent) {
    isMet_ = isMet_ || nearbyTarget(target_, agent) != nullptr;
}

GoalOutlook VisitGoal::outlook(const Sprite& /*agent*/) const {
    return outlookOf(isMet_, target_.isGone());
}

void VisitGoal::pursue(Quest& quest) { quest.give<Seek>(target_); }

std::string VisitGoal::doing() const { return "going to " + target_.inWords(); }

StoryGoal::Step VisitGoal::stepFor(const Sprite& agent) const {
    return stepAbout("Go to {it}", target_, agent);
}

void VisitGoal::describe(Fields& fields) {
    describeNeeded(fields, "target", target_);
    StoryGoal::describe(fields);
    fields.internal("isMet", isMet_);
}

GoalOutlook FetchGoal::outlook(const Sprite& agent) const {
    return outlookOf(std::ssize(heldTargets(item_, agent)) >= (item_.isOne() ? 1 : count_),
                     item_.isGone());
}

void FetchGoal::pursue(Quest& quest) { quest.give<Seek>(item_, Seek::Deed::take); }

std::string FetchGoal::doing() const { return "looking for " + item_.inWords(); }

StoryGoal::Step FetchGoal::stepFor(const Sprite& agent) const {
    Step step = stepAbout("Find {it}", item_, agent);
    step.count = static_cast<int>(heldTargets(item_, agent).size());
    step.needed = item_.isOne() ? 1 : count_;
    return step;
}

void FetchGoal::describe(Fields& fields) {
    describeNeeded(fields, "item", item_);
    fields("count", count_, story::itemCounts);
    StoryGoal::describe(fields);
}

void DeliverGoal::review(Sprite& agent) {
    const SpriteList held = isMet_ ? SpriteList() : heldTargets(item_, agent);
    Sprite* recipient = held.empty() ? nullptr : nearbyTarget(to_, agent);
    if (recipient == nullptr) return;
    isMet_ = true;
    Chronicle::tell(agent.playground(),
                    {"{subject} {hand|hands} over {object}.", &agent, held.front()});
    story::handTo(*held.front(), *recipient);
}

GoalOutlook DeliverGoal::outlook(const Sprite& /*agent*/) const {
    const bool isForestalled = item_.sprite() && to_.fits(story::bearerOf(*item_.sprite()));
    return outlookOf(isMet_, item_.isGone() || to_.isGone() || isForestalled);
}

void DeliverGoal::pursue(Quest& quest) {
    const bool hasIt = !heldTargets(item_, quest.sprite()).empty();
    quest.give<Seek>(hasIt ? to_ : item_, hasIt ? Seek::Deed::reach : Seek::Deed::take);
}

std::string DeliverGoal::doing() const {
    return "getting " + item_.inWords() + " to " + to_.inWords();
}

StoryGoal::Step DeliverGoal::stepFor(const Sprite& agent) const {
    const bool hasIt = isMet_ || !heldTargets(item_, agent).empty();
    Step step = stepAbout(hasIt ? "Bring {it} to {whom}" : "Find {it} for {whom}",
                          hasIt ? to_ : item_, agent);
    step.text.labels = {{"it", item_.label()}, {"whom", to_.label()}};
    return step;
}

void DeliverGoal::describe(Fields& fields) {
    describeNeeded(fields, "item", item_);
    describeNeeded(fields, "to", to_);
    StoryGoal::describe(fields);
    fields.internal("isMet", isMet_);
}

int DefeatGoal::slainBy(const Sprite& agent) const {
    const auto* slayings = agent.agency().find<Slayings>();
    return slayings != nullptr && slainBefore_
               ? slayings->count(foe_.kind()) - std::max(0, *slainBefore_)
               : 0;
}

void DefeatGoal::review(Sprite& agent) {
    if (!slainBefore_ && !foe_.isOne())
        slainBefore_ = agent.agency().ensure<Slayings>().count(foe_.kind());
}

GoalOutlook DefeatGoal::outlook(const Sprite& agent) const {
    return outlookOf(foe_.isOne() ? foe_.isGone() : slainBy(agent) >= count_, false);
}

void DefeatGoal::pursue(Quest& quest) { quest.give<Seek>(foe_, Seek::Deed::defeat); }

std::string DefeatGoal::doing() const { return "out to defeat " + foe_.inWords(); }

StoryGoal::Step DefeatGoal::stepFor(const Sprite& agent) const {
    Step step = stepAbout("Defeat {it}", foe_, agent);
    step.count = slainBy(agent);
    step.needed = foe_.isOne() ? 1 : count_;
    return step;
}

void DefeatGoal::describe(Fields& fields) {
    describeNeeded(fields, "foe", foe_);
    fields("count", count_, story::itemCounts);
    StoryGoal::describe(fields);
    fields.internal("slainBefore", slainBefore_);
}

void ProtectGoal::review(Sprite& agent) {
    constexpr double arrivesWithin = 8;
    if (isMet_) return;
    if (to_.isGone()) {
        // A scenario may yet recast that, and then the ward is found again.
        joinedAt_.reset();
        return questEnded(agent);
    }
    if (Sprite* found = joinedAt_ ? nullptr : nearbyTarget(ward_, agent)) {
        ward_.cast({.text = {"", {{"subject", Target(*found).label()}}},
                    .subject = *found,
                    .subjectId = found->id()});
        joinedAt_ = agent.playground().now();
        isEscorting_ = !isInCompany(*found);
        if (isEscorting_) joinCompany(*found, agent);
    }
    Sprite* ward = ward_.sprite().get();
    if (!joinedAt_ || ward == nullptr) return;
    isMet_ = to_.empty() ? toSeconds(agent.playground().now()) - toSeconds(*joinedAt_) >= duration_
                         : nearbyTarget(to_, agent) != nullptr &&
                               ward->place().distanceTo(agent.place()) <= arrivesWithin;
    if (isMet_) questEnded(agent);
}

void ProtectGoal::questEnded(Sprite& /*agent*/) {
    if (std::exchange(isEscorting_, false) && ward_.sprite()) leaveCompany(*ward_.sprite());
}

GoalOutlook ProtectGoal::outlook(const Sprite& /*agent*/) const {
    return outlookOf(isMet_, ward_.isGone() || to_.isGone());
}

void ProtectGoal::pursue(Quest& quest) {
    if (joinedAt_ && to_.empty()) return quest.give<Wander>(2.0, 1);
    quest.give<Seek>(joinedAt_ ? to_ : ward_);
}

std::string ProtectGoal::doing() const { return "protecting " + ward_.inWords(); }

StoryGoal::Step ProtectGoal::stepFor(const Sprite& agent) const {
    if (!joinedAt_) return stepAbout("Find {it}", ward_, agent);
    Step step =
        stepAbout(to_.empty() ? "Keep {it} alive" : "Bring {it} safely to {whom}", to_, agent);
    step.text.labels = {{"it", ward_.label()}, {"whom", to_.label()}};
    return step;
}

void ProtectGoal::describe(Fields& fields) {
    describeNeeded(fields, "ward", ward_);
    fields("to", to_);
    fields("seconds", duration_, {.least = 0, .most = 1e6});
    StoryGoal::describe(fields);
    fields.internal("joinedAt", joinedAt_);
    fields.internal("isEscorting", isEscorting_);
    fields.internal("isMet", isMet_);
}

GoalOutlook LearnGoal::outlook(const Sprite& agent) const {
    const auto* intel = agent.agency().find<Intel>();
    return outlookOf(intel != nullptr && intel->find(topic_) != nullptr, false);
}

void LearnGoal::pursue(Quest& quest) {
    Sprite& agent = quest.sprite();
    const Sprite* informant = nearbyTarget(from_, agent);
    if (informant == nullptr && !from_.empty() && !from_.isGone()) return quest.give<Seek>(from_);
    const auto* theirs = informant != nullptr ? informant->agency().find<Intel>() : nullptr;
    if (const Fact* fact = theirs != nullptr ? theirs->find(topic_) : nullptr) {
        Intel::of(agent).learn(*fact);
    } else {
        quest.give<Seek>(Fact{.topic = topic_});
    }
}

std::string LearnGoal::doing() const { return "finding out about " + topic_; }

StoryGoal::Step LearnGoal::stepFor(const Sprite& agent) const {
    Step step = stepAbout("Find out about {it}", from_, agent);
    step.text.labels = {{"it", topic_}};
    return step;
}

void LearnGoal::describe(Fields& fields) {
    fields.term("topic", topic_, "fact", false);
    fields.require(!topic_.empty(), R"(a LearnGoal needs a "topic")");
    fields("from", from_);
    StoryGoal::describe(fields);
}

void UntilGoal::review(Sprite& agent) {
    isMet_ = isMet_ || conditions_.hold(story::occasionOf(agent, agent));
}

GoalOutlook UntilGoal::outlook(const Sprite& /*agent*/) const { return outlookOf(isMet_, false); }

void UntilGoal::pursue(Quest& quest) { quest.give<Wander>(2.0, 1); }

std::string UntilGoal::doing() const { return "biding its time"; }

StoryGoal::Step UntilGoal::stepFor(const Sprite& /*agent*/) const {
    return {.text = "Wait and see"};
}

void UntilGoal::describe(Fields& fields) {
    fields("if", conditions_);
    StoryGoal::describe(fields);
    fields.internal("isMet", isMet_);
}

}  // namespace errant
