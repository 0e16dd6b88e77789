#pragma once

#include "ambience/cue_player.hpp"
#include "ambience/hums.hpp"

namespace errant::ambience {

/// Watches the few creatures and humming things that are nearest the ear, for the sounds that no
/// cue tells of. So the rest of a large world costs nothing.
class Surroundings {
public:
    Surroundings(CuePlayer& player, Hums& hums, std::uint64_t seed)
        : player_(player), hums_(hums), random_(seed, "chatter") {}

    /// Looks again for who is near.
    void survey(const Ear& ear);
    /// Plays their steps and idle phrases, for each tick that the playground has had.
    void follow(const Ear& ear, Tick ticks);

    /// What the foes among them mean for the hero, from 0 to 1.
    [[nodiscard]] double threat(const Ear& ear) const;

private:
    struct Creature {
        Handle<const Sprite> sprite;
        Vec2 last{};
        /// In metres, since its last step.
        double walked = 0;
    };

    void walk(Creature& creature, const Ear& ear);
    void chatter(const Sprite& sprite, const Ear& ear, Tick ticks);

    CuePlayer& player_;
    Hums& hums_;
    Random random_;
    /// The nearest first.
    std::vector<Creature> creatures_;
    /// So that a crowd does not babble.
    Tick hushedFor_ = 0;
};

}  // namespace errant::ambience
