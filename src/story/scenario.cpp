#include <errant/behavior/missions.hpp>
#include <errant/core/log.hpp>
#include <errant/core/state.hpp>
#include <errant/regions/local_power.hpp>
#include <errant/story/ending.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/scenario.hpp>
#include <errant/story/story_goal.hpp>
#include "story/common.hpp"

namespace errant {
namespace {

Sprite* playerOfRole(const Scenario::Thread& thread, const std::string& role) {
    const auto found = thread.cast.find(role);
    return found != thread.cast.end() ? found->second.sprite().get() : nullptr;
}

// Word gets round, so no one who is on a quest is left with no idea where to go.
void remindOfCast(const Scenario::Thread& thread, Sprite& agent) {
    Intel& intel = Intel::of(agent);
    for (const auto& [role, target] : thread.cast) {
        const Fact* known = intel.about(target.sprite());
        if (target.sprite().get() != &agent && (known == nullptr || !known->place))
            intel.learnOf(target.sprite());
    }
}

void noteForTaker(const Scenario::Thread& thread, Sentence words) {
    if (auto* journal = thread.taker.find<Journal>()) journal->note(thread.name, std::move(words));
}

}  // namespace

void Scenario::attached() {
    PlaygroundComponent::attached();
    agency().listen<&Scenario::onDoubt>(*this);
    agency().listen<&Scenario::onEnd>(*this);
}

const Scenario::Thread* Scenario::victory() const {
    const auto found = std::ranges::find_if(
        threads_, [](const Thread& each) { return each.isVictory && !each.isOver; });
    return found != threads_.end() ? &*found : nullptr;
}

const Scenario::Thread* Scenario::offerOf(const Sprite& giver) const {
    const auto found = std::ranges::find_if(threads_, [&](const Thread& each) {
        return !each.isVictory && !each.isOver && each.taker.isGone() &&
               playerOfRole(each, "giver") == &giver;
    });
    return found != threads_.end() ? &*found : nullptr;
}

Scenario::Thread* Scenario::threadNamed(std::string_view name) {
    const auto found = std::ranges::find(threads_, name, &Thread::name);
    return found != threads_.end() && !found->isOver ? &*found : nullptr;
}

void Scenario::hand(Thread& thread, Sprite& taker) const {
    thread.taker = taker;
    Journal::of(taker).add(errandOf(thread));
    remindOfCast(thread, taker);
}

void Scenario::accept(const Sprite& giver, Sprite& taker) {
    if (const Thread* offer = offerOf(giver)) hand(*threadNamed(offer->name), taker);
}

void Scenario::close(Thread& thread) {
    thread.isOver = true;
    Sprite* rival = playerOfRole(thread, "rival");
    if (rival == nullptr) return;
    Journal::of(*rival).end(thread.name, Errand::Status::failed);
    rival->agency().remove<Important>();
    if (rival->agency().remove<Questing>()) rival->agency().install<Wander>(2.0);
}

bool Scenario::recast(Thread& thread) {
    bool hasChanged = false;
    for (const auto& [role, part] : storylineOf(thread).cast) {
        const Target former = thread.cast[role];
        if (!part.isRecast || !former.isGone() || !fill(thread, role, part.kind)) continue;
        hasChanged = true;
        noteForTaker(thread,
                     {former.label() == thread.cast[role].label()
                          ? "{former} is no more. Another has stepped in."
                          : "{former} is no more. {successor} has stepped in.",
                      {{"former", former.label()}, {"successor", thread.cast[role].label()}}});
    }
    for (Sprite* agent : {thread.taker.get(), playerOfRole(thread, "rival")}) {
        Errand* errand =
            hasChanged && agent != nullptr ? Journal::of(*agent).find(thread.name) : nullptr;
        if (errand == nullptr || !errand->goal) continue;
        const Errand anew = errandOf(thread);
        errand->brief = anew.brief;
        errand->giver = anew.giver;
        bind(*errand->goal, thread);
    }
    return hasChanged;
}

void Scenario::onDoubt(const ErrandInDoubt& doubt) {
    Thread* thread = threadNamed(doubt.errand.name);
    if (thread == nullptr || recast(*thread) || &doubt.agent != thread->taker.get()) return;
    for (const auto& [role, target] : thread->cast) {
        if (target.isGone() && role != "rival")
            noteForTaker(*thread, {"{former} is no more.", {{"former", target.label()}}});
    }
}

void Scenario::onEnd(const ErrandEnded& end) {
    Thread* thread = threadNamed(end.errand.name);
    if (thread == nullptr) return;
    const bool isDone = end.errand.status == Errand::Status::done;
    if (&end.agent == playerOfRole(*thread, "rival")) {
        end.agent.agency().remove<Important>();
        end.agent.agency().remove<Questing>();
        end.agent.agency().install<Wander>(2.0);
        if (!isDone || thread->isVictory) return;
        noteForTaker(*thread, withCast("{rival} got there first.", *thread));
        thread->isOver = true;
        if (auto* journal = thread->taker.find<Journal>())
            journal->end(thread->name, Errand::Status::failed);
    } else if (&end.agent == thread->taker.get()) {
        if (!isDone || !thread->isVictory) return close(*thread);
        Ending::of(playground())
            .conclude({.title = end.errand.heading(),
                       .text = withCast(storylineOf(*thread).epilogue, *thread)});
    }
}

void Scenario::keepRivalGoing(Thread& thread, Sprite& rival) {
    const Storyline& line = storylineOf(thread);
    if (!thread.hasRivalSetOut) {
        // Or it would sleep with its region, and never set out.
        rival.agency().ensure<Important>();
        if (!line.rivalGoal ||
            toSeconds(playground().now()) - toSeconds(thread.wovenAt) < line.rivalWaits)
            return;
        thread.hasRivalSetOut = true;
        Errand errand{.name = thread.name, .goal = copyOf(*line.rivalGoal, playground().types())};
        bind(*errand.goal, thread);
        Journal::of(rival).add(std::move(errand));
        rival.agency().install<Questing>().setReason("it means to get there first");
        noteForTaker(thread, withCast("{rival} has set out after the same prize.", thread));
    }
    remindOfCast(thread, rival);
    for (const auto& [role, target] : thread.cast) {
        const Sprite* thing = target.sprite().get();
        if (thing == nullptr || thing == &rival || !thing->isWithin(rival) || !thread.taker ||
            std::ranges::contains(thread.seized, role))
            continue;
        thread.seized.push_back(role);
        noteForTaker(thread,
                     {"{rival} has got to {thing} first.",
                      {{"rival", thread.cast["rival"].label()}, {"thing", target.label()}}});
        Intel::of(*thread.taker).learnOf(target.sprite());
    }
}

void Scenario::keepUp(Thread& thread) {
    Sprite& hero = *playground().hero();
    recast(thread);
    if (thread.taker.isGone()) {
        const auto giver = thread.cast.find("giver");
        const bool isOrphaned =
            !thread.isVictory && giver != thread.cast.end() && giver->second.isGone();
        if (isOrphaned || errandOf(thread).goal->outlook(hero) == QuestGoal::Outlook::impossible)
            return close(thread);
        const auto* intel = hero.agency().find<Intel>();
        if (thread.isVictory && (options_.secret.empty() ||
                                 (intel != nullptr && intel->find(options_.secret) != nullptr))) {
            hand(thread, hero);
            playground().cue({"revealed"});
        }
    } else if (thread.taker) {
        remindOfCast(thread, *thread.taker);
    }
    if (Sprite* rival = playerOfRole(thread, "rival")) keepRivalGoing(thread, *rival);
}

void Scenario::revise() {
    const auto* ending = agency().find<Ending>();
    if (playground().hero() == nullptr || (ending != nullptr && ending->verdict())) return;
    const Deferral deferral;
    if (victory() == nullptr && !weave(true) && std::ranges::any_of(threads_, &Thread::isVictory))
        return Ending::of(playground())
            .conclude({.title = "All is lost",
                       .text = "Nothing is left that could be won.",
                       .isWon = false});
    const auto isLiveErrand = [](const Thread& each) {
        return !each.isVictory && !each.isOver;
    };
    while (std::ranges::count_if(threads_, isLiveErrand) < options_.offered && weave(false)) {
    }
    for (Thread& thread : threads_) {
        if (!thread.isOver) keepUp(thread);
    }
}

void Scenario::step(Seconds /*dt*/) {
    nap(ticksPerSecond - 1);
    revise();
    constexpr Tick patience = 5;
    if (playground().now() / ticksPerSecond == patience && playground().hero() != nullptr &&
        !options_.victories.empty() && std::ranges::none_of(threads_, &Thread::isVictory))
        logWarning(
            "no victory of the scenario can be woven yet: each has a role that no Notable can "
            "fill, or a goal that is not open");
}

}  // namespace errant
