#pragma once

#include <errant/combat.hpp>

#include <set>

/// Plays the hero for `--autoplay`: fights what it meets, takes what it sees, drinks when it is
/// low, rests when it can, and makes for the stairs.
class Delving : public errant::Fight {
public:
    Delving() : Fight(8) {}

    void step(errant::Seconds dt) override;
    void describe(errant::Fields& fields) override;

private:
    void carryOn() override;
    [[nodiscard]] std::string doingAtPeace() const override { return "delving"; }
    void saveItself();
    void sortGear() const;
    [[nodiscard]] errant::Sprite* nearestFind() const;
    [[nodiscard]] errant::Vec2 goalOfLevel() const;

    errant::Handle<errant::Sprite> errand_;
    /// It goes for each thing once.
    std::set<errant::EntityId> tried_;
};
