#include <errant/combat/equipment.hpp>
#include <errant/combat/items.hpp>
#include <errant/content/traits.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/hud/inventory_panel.hpp>
#include <errant/hud/tooltip.hpp>
#include <errant/magic/ability.hpp>
#include <errant/morphic/hand.hpp>
#include <errant/widgets/theme.hpp>
#include "hud/words.hpp"

#include <map>
#include <memory_resource>

namespace errant {

namespace {

constexpr double cellGap = 5;
constexpr std::size_t mostPackRows = 5;
constexpr double farthestDrop = 2;

struct ItemStack {
    Sprite* first;
    int count;
};

/// Like items that are not equipped. What is in a bag comes just after the bag.
std::pmr::vector<ItemStack> stacksOf(const Inventory& inventory, const Equipment* equipment,
                                     std::pmr::memory_resource& memory) {
    std::pmr::vector<ItemStack> stacks(&memory);
    std::pmr::map<std::string_view, std::size_t> stackOfTemplate(&memory);
    const auto addItemsOf = [&](this const auto& self, const Inventory& holder) -> void {
        for (Sprite* item = holder.first(); item != nullptr; item = Inventory::after(*item)) {
            const auto* inner = item->agency().find<Inventory>();
            const bool isOn = equipment != nullptr && equipment->has(*item);
            const bool stacksUp = !item->templateId().empty() && inner == nullptr &&
                                  &holder == &inventory &&
                                  item->agency().find<Abilities>() == nullptr;
            if (!isOn && stacksUp) {
                const auto [known, isNew] =
                    stackOfTemplate.try_emplace(item->templateId(), stacks.size());
                if (isNew) stacks.emplace_back(item, 0);
                ++stacks[known->second].count;
            } else if (!isOn) {
                stacks.emplace_back(item, 1);
            }
            if (inner != nullptr) self(*inner);
        }
    };
    addItemsOf(inventory);
    return stacks;
}

void postDeed(Sprite& item, ItemCommand::Deed deed, const ItemCommand::Details& details = {}) {
    if (Sprite* hero = item.playground().hero())
        item.playground().post<ItemCommand>(*hero, item, deed, details);
}

}  // namespace

/// What the hand carries. Wherever it is dropped, it goes back to its cell, and posts a command for
/// its item.
class InventoryPanel::Icon : public Morph, public TipSource {
public:
    explicit Icon(Morph& cell) : cell_(cell) { setSize({cellSize, cellSize}); }

    Handle<Sprite> item;
    int count = 1;

    [[nodiscard]] Tip tip() const override {
        if (!item) return {};
        Tip tip = Tip::about(*item);
        if (count > 1) tip.title = fmt::format("{} ×{}", Labeled::of(*item), count);
        return tip;
    }

    void drawOn(Canvas& canvas) const override {
        if (!item) return;
        drawIcon(canvas.at(size() / 2), *item, 0.38 * cellSize);
        if (count == 1) return;
        const TextLayout number(std::to_string(count),
                                {.size = 12, .shadow = Color::hex(0x000000), .font = Font::bold()});
        canvas.text(size() - number.size() - Vec2{4, 1}, number);
    }

    [[nodiscard]] bool wantsGrab() const override { return bool{item}; }
    [[nodiscard]] bool wantsEvent(const Event& event) const override {
        return event.kind == EventKind::pointerDown && event.key == Key::mouseRight;
    }
    void handleEvent(const Event& event) override {
        if (event.kind == EventKind::pointerDown && item) postDeed(*item, ItemCommand::Deed::use);
        if (event.kind != EventKind::dropped) return;
        cell_.adopt(*this);
        setPosition({});
        if (item && event.other && event.other.get() != &cell_) droppedOn(*event.other);
    }

private:
    void droppedOn(const Morph& target) const;

    Morph& cell_;
};

class InventoryPanel::Cell : public Morph {
public:
    Cell() : icon(add<Icon>(*this)) { setSize({cellSize, cellSize}); }

    Icon& icon;
    /// For one of the equipment.
    std::optional<std::size_t> slot;
    std::string slotName;
    std::string caption;

    void drawOn(Canvas& canvas) const override {
        const Morph* carried = static_cast<World*>(stage())->hand().carried();
        if (carried != nullptr && hasUseFor(*carried))
            canvas.fill(localBounds().grown(1.5), theme::accent, 7);
        canvas.fill(localBounds(), slot ? theme::control : theme::control.brightened(0.72), 6);
        if (icon.item) return;
        const TextLayout name(caption, {.size = 10, .color = theme::dimText.withAlpha(0.7)});
        canvas.text((size() - name.size()) / 2, name);
    }

    [[nodiscard]] bool wantsDropOf(const Morph& morph) const override {
        return dynamic_cast<const Icon*>(&morph) != nullptr;
    }
    [[nodiscard]] bool hasUseFor(const Morph& morph) const {
        const auto* other = dynamic_cast<const Icon*>(&morph);
        if (other == nullptr || other == &icon || !other->item) return false;
        return slot ? Equipment::slotFor(*other->item) == slotName
                    : icon.item.find<Inventory>() != nullptr;
    }
};

void InventoryPanel::Icon::droppedOn(const Morph& target) const {
    using enum ItemCommand::Deed;
    Playground& playground = item->playground();
    const auto* cell = dynamic_cast<const Cell*>(&target);
    if (target.stage() == &playground) {
        const Vec2 point = static_cast<World*>(stage())->hand().pointerIn(playground);
        postDeed(*item, point.distanceTo(item->place()) <= farthestDrop ? drop : hurl,
                 {.point = point});
    } else if (cell != nullptr && cell->hasUseFor(*this)) {
        postDeed(*item, cell->slot ? equip : pack,
                 {.slot = cell->slot, .container = cell->icon.item});
    } else if (cell == nullptr || !cell->slot) {
        Sprite* hero = playground.hero();
        postDeed(*item, Inventory::holderOf(*item) == hero ? unequip : pack,
                 {.container = Handle(hero)});
    }
}

InventoryPanel::InventoryPanel(World& world, Playground& playground, int columns)
    : ColumnLayout({.gap = 7, .padding = 12, .background = theme::panel}),
      world_(world),
      playground_(playground),
      columns_(static_cast<std::size_t>(std::max(1, columns))),
      heading_(add<Label>("", TextStyle{.size = 14, .font = Font::bold()})),
      slotGrid_(add<Morph>()),
      load_(add<Label>("", TextStyle{.size = 13, .color = theme::dimText})),
      packGrid_(add<Morph>()) {
    setVisible(false);
    setStepTime(50ms);
    world.actions().bindIfFree("inventory", {Key::i});
    world.actions().onPress("inventory", [panel = Handle(*this)] {
        if (panel) panel->setOpen(!panel->isOpen());
    });
}

void InventoryPanel::arrange(Morph& grid, std::vector<Cell*>& cells, std::size_t count) const {
    for (; cells.size() > count; cells.pop_back()) cells.back()->remove();
    const auto cornerOf = [](std::size_t column, std::size_t row) {
        return Vec2{static_cast<double>(column), static_cast<double>(row)} * (cellSize + cellGap);
    };
    while (cells.size() < count) {
        const Vec2 corner = cornerOf(cells.size() % columns_, cells.size() / columns_);
        cells.emplace_back(&grid.add<Cell>())->setPosition(corner);
    }
    grid.setVisible(isOpen_ && count > 0);
    if (count > 0)
        grid.setSize(cornerOf(columns_, (count + columns_ - 1) / columns_) -
                     Vec2{cellGap, cellGap});
}

void InventoryPanel::showPack(const Sprite& hero) {
    const auto* equipment = hero.agency().find<Equipment>();
    const Inventory& inventory = hero.agency().get<Inventory>();
    // Room for any usual pack. A larger one spills onto the heap.
    std::array<std::byte, 8192> room;
    std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
    const std::pmr::vector<ItemStack> stacks = stacksOf(inventory, equipment, memory);
    const std::size_t rows = stacks.size() / columns_ + 1;
    firstRow_ = std::min(firstRow_, rows - std::min(rows, mostPackRows));
    arrange(packGrid_, packCells_,
            std::clamp<std::size_t>(rows, equipment != nullptr ? 2 : 1, mostPackRows) * columns_);
    for (std::size_t i = firstRow_ * columns_; Cell* cell : packCells_) {
        cell->icon.item = i < stacks.size() ? Handle(stacks[i].first) : Handle<Sprite>();
        cell->icon.count = i < stacks.size() ? stacks[i].count : 1;
        ++i;
    }

    const std::int64_t limit = inventory.limits().weight;
    const std::int64_t weight = inventory.weight();
    const std::int64_t value = inventory.value();
    load_.setVisible(isOpen_ && (limit > 0 || weight > 0 || value > 0 || rows > mostPackRows));
    hud::setFormatted(load_, "{}{}  ·  {} {}{}", hud::weightInWords(weight),
                      limit > 0 ? " / " + hud::weightInWords(limit) : "",
                      playground_->text("worth"), value, rows > mostPackRows ? "  ↕" : "");
}

void InventoryPanel::step(Seconds /*dt*/) {
    if (!playground_) return remove();
    const Sprite* hero = playground_->hero();
    setVisible(hero != nullptr && hero->agency().find<Inventory>() != nullptr);
    // While an icon is held, it must go on standing for the same item.
    if (!isVisible() ||
        (world_.hand().carried() != nullptr && world_.hand().carried()->isWithin(*this)))
        return;
    hud::setFormatted(heading_, "{}  ({})", playground_->text("Inventory"),
                      world_.actions().prompt("inventory"));

    const auto* equipment = hero->agency().find<Equipment>();
    arrange(slotGrid_, slotCells_, equipment != nullptr ? equipment->slots().size() : 0);
    for (std::size_t i = 0; equipment != nullptr && i < slotCells_.size(); ++i) {
        Cell& cell = *slotCells_[i];
        cell.slot = i;
        cell.slotName = equipment->slots()[i];
        cell.caption = playground_->text(cell.slotName);
        cell.icon.item = Handle(equipment->at(i));
    }
    showPack(*hero);
}

Morph* InventoryPanel::cellOf(const Sprite& item) const {
    for (const std::vector<Cell*>* cells : {&slotCells_, &packCells_}) {
        for (Cell* each : *cells) {
            if (each->icon.item.get() == &item) return each;
        }
    }
    return nullptr;
}

Morph* InventoryPanel::cellOfSlot(std::size_t index) const {
    return index < slotCells_.size() ? slotCells_[index] : nullptr;
}

bool InventoryPanel::wantsEvent(const Event& event) const { return event.kind == EventKind::wheel; }

void InventoryPanel::handleEvent(const Event& event) {
    if (event.kind == EventKind::wheel)
        firstRow_ = event.strength < 0 ? firstRow_ + 1 : std::max<std::size_t>(firstRow_, 1) - 1;
}

}  // namespace errant
