#pragma once

#include <errant/playground/playground.hpp>
#include <errant/sound/mixer.hpp>

#include <functional>

namespace errant {

/// Plays a playground on a mixer, as it is heard where the hero is, or else at the camera: its
/// cues, the steps, voices and hums of what is near, and the music and echoes of the place. It only
/// reads the playground. `Game` runs one; make your own to hear a playground without that.
class Soundscape final : private Audience {
public:
    /// Is passed what Errant makes of the foes about the hero, and gives the danger, from 0 to 1.
    using DangerMeasure = std::function<double(const Playground& playground, double usual)>;

    /// The mixer must outlive it.
    Soundscape(Mixer& mixer, Playground& playground);
    ~Soundscape() override;

    /// Stops the effects of the last one. The music goes on.
    void listenTo(Playground& playground);
    /// If it throws, that comes out of `step`, and it is dropped.
    void setDangerMeasure(DangerMeasure measure);

    /// Call it 60 times a second, between ticks, and also while the playground waits or is paused.
    void step();

    /// As the music was last told.
    [[nodiscard]] double danger() const;

    /// Defines the types of this module.
    static void defineTypes(TypeRegistry& types);

private:
    struct Parts;

    void hear(const Cue& cue) override;

    std::unique_ptr<Parts> parts_;
};

}  // namespace errant
