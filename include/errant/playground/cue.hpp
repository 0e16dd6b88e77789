#pragma once

#include <errant/core/handle.hpp>

#include <string_view>

namespace errant {

class Playground;
class Sprite;
struct SoundEffect;

/// Something that has happened, for the player to hear. It is no part of the state, and no sprite
/// hears it: for that, see `Noise`.
struct Cue {
    /// One of Errant's, such as "hit", or one of the game's own.
    std::string_view name{};
    /// Where it comes from. With none it is a sound of the interface, which has no place.
    const Sprite* source = nullptr;
    /// What it was done with, such as a weapon. That has the first say in how it sounds.
    const Sprite* thing = nullptr;
    /// A narrower name, such as that of a spell, which is tried first.
    std::string_view detail{};
    double loudness = 1;
    /// To be played, in place of any that is found by name.
    const SoundEffect* sound = nullptr;
};

/// Is told the cues of one playground, as a `Soundscape` is.
class Audience {
public:
    Audience() = default;
    Audience(const Audience&) = delete;
    Audience& operator=(const Audience&) = delete;
    virtual ~Audience() { attend(nullptr); }

protected:
    friend Playground;

    /// Leaves the one before.
    void attend(Playground* playground);
    /// Null if there is none, or it is gone.
    [[nodiscard]] Playground* attended() const;
    /// It may come in the middle of a tick, so it must neither change the game nor throw.
    virtual void hear(const Cue& cue) = 0;

private:
    Handle<Playground> playground_;
};

}  // namespace errant
