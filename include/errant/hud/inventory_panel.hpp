#pragma once

#include <errant/hud/icon.hpp>
#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>

namespace errant {

/// The hero's equipment and inventory, with like items in one stack. Drag an item to a slot to
/// equip it, to the pack to take it off, and onto a bag to put it in. Drag it to the ground to drop
/// it, or if that is over two metres off, to throw it. A right click uses it. It hides while the
/// hero has no inventory.
///
/// It binds "inventory" (I), which folds it away, unless the game has bound that or its key.
class InventoryPanel : public ColumnLayout {
public:
    /// The side of a cell, in points.
    static constexpr double cellSize = 46;

    InventoryPanel(World& world, Playground& playground, int columns = 4);

    [[nodiscard]] bool isOpen() const { return isOpen_; }
    void setOpen(bool open) { isOpen_ = open; }
    /// The cell that shows an item, or that of a slot; or null.
    [[nodiscard]] Morph* cellOf(const Sprite& item) const;
    [[nodiscard]] Morph* cellOfSlot(std::size_t index) const;

    void step(Seconds dt) override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;

private:
    class Cell;
    class Icon;

    void arrange(Morph& grid, std::vector<Cell*>& cells, std::size_t count) const;
    void showPack(const Sprite& hero);

    World& world_;
    Handle<Playground> playground_;
    std::size_t columns_;
    Label& heading_;
    Morph& slotGrid_;
    Label& load_;
    Morph& packGrid_;
    std::vector<Cell*> slotCells_;
    std::vector<Cell*> packCells_;
    std::size_t firstRow_ = 0;
    bool isOpen_ = true;
};

}  // namespace errant
