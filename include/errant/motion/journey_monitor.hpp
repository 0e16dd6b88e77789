#pragma once

#include <errant/playground/sprite_component.hpp>

namespace errant {

/// What has gone wrong on a journey.
struct JourneyTrouble {
    enum class Kind : std::uint8_t {
        /// It has gone as near as it can, and that is not near enough.
        noWay,
        /// Something new on the map lies across its path.
        pathCut,
        /// It has got no nearer to its next waypoint for half a second.
        stalled,
    };

    Kind kind = Kind::stalled;
    /// What it last ran into, if anything.
    Handle<Sprite> obstacle{};
    /// How many troubles it has had at about this place before, and for how long it has been here.
    int repeats = 0;
    Seconds heldUpFor{};
    /// For a sentence.
    std::string destination{};
};

struct JourneyRemedy {
    enum class Kind : std::uint8_t { carryOn, wait, sidestep, replan, giveUp };

    Kind kind = Kind::carryOn;
    /// Of a wait or a sidestep, after which it plans again.
    Seconds duration{};
    /// For giving up. It follows "because".
    std::string reason{};
};

/// Decides what a sprite does about trouble on a journey. A sprite with none acts as this one does.
class JourneyMonitor : public Responsibility<JourneyMonitor> {
public:
    /// It gives up after being held up for this long; in a crowd, 50 times as long.
    explicit JourneyMonitor(Seconds patience = Seconds(6)) : patience_(patience) {}

    [[nodiscard]] virtual JourneyRemedy remedyFor(const Sprite& traveller,
                                                  const JourneyTrouble& trouble);

    void describe(Fields& fields) override;

private:
    Seconds patience_;
};

}  // namespace errant
