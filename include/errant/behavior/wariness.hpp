#pragma once

#include <errant/playground/sprite_component.hpp>

namespace errant {

/// Interrupts a sprite with `Flee` whenever a threat comes within `distance` metres. It runs to
/// twice that far, and then resumes.
class Wariness : public Responsibility<Wariness, SpriteComponent> {
public:
    explicit Wariness(Handle<Sprite> threat = {}, double distance = 3)
        : threat_(threat), distance_(checkedDistance(distance, "the distance of Wariness")) {}

    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::perceive; }
    void describe(Fields& fields) override;

private:
    Handle<Sprite> threat_;
    double distance_;
};

}  // namespace errant
