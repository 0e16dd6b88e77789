#pragma once

#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

/// Says what the hero could do with the thing under the pointer, or else with the nearest in
/// reach. It also marks those who have an errand to give.
class OfferHint : public Morph {
public:
    OfferHint(World& world, Playground& playground);

    /// What is under the pointer, or carries that, if it offers the hero anything; else null.
    [[nodiscard]] Sprite* pointedAt() const;
    /// As "Talk to Odo"; empty if it offers the hero nothing.
    [[nodiscard]] std::string wordsFor(const Sprite& thing) const;

    void paintGround(Canvas& canvas) const override;

private:
    void drawHint(const Canvas& ground, const Sprite& thing, const std::string& key) const;

    World& world_;
    Handle<Playground> playground_;
};

}  // namespace errant
