#pragma once

#include <errant/playground/sprite_component.hpp>

namespace errant {

/// Interrupts a sprite with `Flee` whenever it perceives a threat within `distance` metres. It runs
/// to twice that far, and then resumes.
class Wariness : public Responsibility<Wariness, SpriteComponent> {
public:
    explicit Wariness(Handle<Sprite> threat = {}, double distance = 3)
        : threat_(threat), distance_(checkedDistance(distance, "the distance of Wariness")) {}

    /// Makes each foe of its `Factions` a threat too.
    void fearFoes() {
        fearsFoes_ = true;
        setAsleep(false);
    }

    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::perceive; }
    void describe(Fields& fields) override;

private:
    Handle<Sprite> threat_;
    double distance_;
    bool fearsFoes_ = false;
};

}  // namespace errant
