#pragma once

#include <errant/combat.hpp>

/// Goes to about one place, and stands there.
class March : public errant::Mission {
public:
    explicit March(errant::Vec2 post = {}) : post_(post) {}

    [[nodiscard]] std::string doing() const override { return "marching"; }
    void describe(errant::Fields& fields) override;

protected:
    void next() override;

private:
    errant::Vec2 post_;
    bool hasSetOut_ = false;
};

/// Gives each soldier of a template a post about `center`, in a disc as large as the army needs.
void sendArmy(errant::Playground& playground, std::string_view soldier, errant::Vec2 center);

/// Carries out the player's actions: "send red", "send blue" and "drop".
class General : public errant::Morph {
public:
    void step(errant::Seconds dt) override;
};

/// Lays the field, and sends each army to the far side.
void setUpBattle(errant::Playground& playground);
