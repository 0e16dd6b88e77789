#pragma once

// The traveller's companion, the wolf, and the keys that change how the meadow is played.

#include <errant/errant.hpp>

/// A mission that goes by the senses: it stalks a foe that it perceives, and loses one that hides.
class Prowl : public errant::Mission {
public:
    explicit Prowl(errant::Vec2 den = {}) : den_(den) {}

    [[nodiscard]] std::string doing() const override { return "prowling"; }
    void describe(errant::Fields& fields) override;

protected:
    void next() override;
    void activityFailed(const errant::Activity& /*activity*/) override {}

private:
    errant::Vec2 den_;
    int steps_ = 0;
};

/// An offer of the game's own: whoever nibbles this is stunned.
class Nibble : public errant::Offer {
public:
    Nibble() : Offer("nibble") {}

protected:
    void carryOut(errant::Sprite& actor, errant::Sprite& thing) override;
};

/// One that is only for those who carry something.
class Stock : public errant::Offer {
public:
    [[nodiscard]] std::string verbFor(const errant::Sprite& actor,
                                      const errant::Sprite& /*thing*/) const override {
        return actor.firstSubmorph() != nullptr ? "stock" : "";
    }

protected:
    void carryOut(errant::Sprite& actor, errant::Sprite& thing) override;
};

void gatherParty(errant::Playground& playground);
/// The grid, and a panel for the time mode, the light and the party.
void addPartyHud(errant::World& world, errant::Playground& playground);
