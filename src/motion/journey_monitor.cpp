#include <errant/behavior/destination.hpp>
#include <errant/motion/crowd.hpp>
#include <errant/motion/journey_monitor.hpp>

namespace errant {

JourneyRemedy JourneyMonitor::remedyFor(const Sprite& traveller, const JourneyTrouble& trouble) {
    using enum JourneyRemedy::Kind;
    const auto noWay = [&] {
        return "it found no way to " + trouble.destination;
    };
    // Once, in case a door is about to open.
    if (trouble.kind == JourneyTrouble::Kind::noWay)
        return trouble.repeats == 0 ? JourneyRemedy{wait, std::min<Seconds>(patience_, 1s)}
                                    : JourneyRemedy{.kind = giveUp, .reason = noWay()};

    const bool isInCrowd = !trouble.obstacle && traveller.agency().find<CrowdMember>() != nullptr;
    if (trouble.heldUpFor > patience_ * (isInCrowd ? 50 : 1)) {
        return {
            .kind = giveUp,
            .reason = trouble.obstacle ? inWords(trouble.obstacle) + " is in the way" : noWay()};
    }
    if (trouble.kind == JourneyTrouble::Kind::pathCut) return {replan};
    if (isInCrowd) return {trouble.repeats % 8 == 7 ? replan : carryOn};
    if (!trouble.obstacle) return {replan};
    // Of two who meet, the younger waits first, so that they do not step aside together for ever.
    const bool mayMoveOn = trouble.obstacle->agency().find<Activity>() != nullptr &&
                           trouble.obstacle->id() < traveller.id();
    if (mayMoveOn && trouble.repeats % 3 == 0) return {wait, 0.5s};
    return {sidestep, 0.4s * (1 + trouble.repeats / 2)};
}

void JourneyMonitor::describe(Fields& fields) { fields("patience", patience_, {.least = 0}); }

}  // namespace errant
