#pragma once

#include <errant/story.hpp>

#include <set>

/// Plays the hero for `--autoplay`, knowing no more than a player would. It talks to everyone at
/// the inn, plays for the way to the barrow, runs a few errands, and then does what the oracle
/// says.
class Adventuring : public errant::Questing {
public:
    void step(errant::Seconds dt) override;
    void describe(errant::Fields& fields) override;

private:
    void next() override;
    [[nodiscard]] const errant::Errand* chooseErrand() const override;

    [[nodiscard]] errant::Sprite* nextToDealWith() const;
    [[nodiscard]] bool isWeary() const;
    void answer(errant::Conversation& talk);
    void trade(errant::Merchant& merchant) const;
    void wearTheBest() const;

    /// It goes for each person and each thing once.
    std::set<errant::EntityId> dealtWith_;
};
