#pragma once

#include <errant/behavior/mission.hpp>
#include <errant/playground/command.hpp>

namespace errant {

/// Walks to a point; or up to a thing, and takes its offer, which for an attack is again and again.
/// It ends as soon as the player steers.
class Approach : public Mission {
public:
    explicit Approach(Destination destination = {}) : destination_(std::move(destination)) {}

    [[nodiscard]] std::string doing() const override {
        return "going to " + destination_.inWords();
    }
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    void next() override;
    void activityFailed(const Activity& activity) override;
    [[nodiscard]] bool isWithinReach() const;

    Destination destination_;
    bool hasSetOut_ = false;
};

/// For the interface: has a character that the player steers `Approach` something.
class ApproachCommand : public Command {
public:
    ApproachCommand() = default;
    ApproachCommand(Sprite& character, Destination destination)
        : character_(character), destination_(std::move(destination)) {}

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> character_;
    Destination destination_;
};

}  // namespace errant
