#pragma once

#include <errant/magic/ability.hpp>
#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>
#include <errant/widgets/layout.hpp>

namespace errant {

/// The hero's first nine abilities, each drawn as its mandala. A click on one, or its key, lays the
/// mandala on the ground; the pointer or the directions pick an area, and a click or Enter casts.
///
/// It binds "ability 1" to "ability 9" to the digits, unless the game has bound those or their
/// keys.
class AbilityBar : public RowLayout {
public:
    AbilityBar(World& world, Playground& playground);

    /// The index of the one that is being aimed, if any.
    [[nodiscard]] std::optional<std::size_t> aiming() const { return aiming_; }
    /// Begins to aim it if it can be cast, or stops if it is being aimed.
    void toggle(std::size_t index);
    void stopAiming();

    void step(Seconds dt) override;
    void drawOn(Canvas& canvas) const override;
    void justRemoved() override { stopAiming(); }

private:
    class Aim;
    class Tile;

    [[nodiscard]] std::optional<Abilities::Held> heldAt(std::size_t index) const;
    [[nodiscard]] std::vector<MandalaArea> areas() const;
    void pickUnderPointer();
    void pickTowards(Vec2 direction);
    void cast();
    void showGrids(bool show) const;

    World& world_;
    Handle<Playground> playground_;
    std::optional<std::size_t> aiming_;
    std::optional<std::size_t> picked_;
    Handle<Morph> aim_;
    /// Why it cannot be cast, or what is amiss with the area that is picked.
    std::string warning_;
    Seconds refusedFor_{};
};

}  // namespace errant
