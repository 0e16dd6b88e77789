#pragma once

#include "ambience/stagehand.hpp"

namespace errant::ambience {

/// Keeps up the hums of a few sprites, and that of the place.
class Hums {
public:
    explicit Hums(Stagehand& stagehand) : stagehand_(stagehand) {}

    /// Each has a hum. Those of all others fade, and so does any that has been edited.
    void choose(std::span<const Sprite* const> sprites, const Ear& ear);
    /// Once for each of the world's ticks, unless the game is paused.
    void step(const Ear& ear);

private:
    struct Layer {
        /// The one before may still be dying away.
        std::array<Mixer::Ticket, 2> tickets{};
        Seconds left{};
    };
    struct Hum {
        /// Empty for that of the place.
        std::optional<Handle<const Sprite>> sprite;
        SoundEffect effect;
        std::vector<Layer> layers = std::vector<Layer>(1 + effect.with.size());
    };

    Stagehand& stagehand_;
    std::vector<Hum> hums_;
};

}  // namespace errant::ambience
