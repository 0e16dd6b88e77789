#pragma once

#include <errant/combat/inventory.hpp>
#include <errant/playground/space.hpp>

namespace errant {

/// Lets an item be worn or wielded. While it is, its `Weapon`, `Armor`, `Modifiers`, `Resistances`
/// and `Abilities` count for its wearer, and the wearer has copies of the components that it
/// grants.
class Equippable : public Responsibility<Equippable> {
public:
    explicit Equippable(std::string slot = "hand") : slot_(std::move(slot)) {}

    [[nodiscard]] const std::string& slot() const { return slot_; }
    /// Another that it fills too, as a bow does the "off hand"; or empty.
    [[nodiscard]] const std::string& alsoFills() const { return alsoFills_; }
    void setAlsoFills(std::string slot) { alsoFills_ = std::move(slot); }
    /// The class must be defined, and the playground have its types. Throws for a task, hit points,
    /// an inventory, equipment or contents.
    template <IsComponent C, class... Args>
    C& grant(Args&&... args) {
        add(create<C>(std::forward<Args>(args)...));
        return static_cast<C&>(*grants_.back());
    }
    [[nodiscard]] const std::vector<std::unique_ptr<Component>>& grants() const { return grants_; }
    void describe(Fields& fields) override;

private:
    void add(std::unique_ptr<Component> grant);

    std::string slot_;
    std::string alsoFills_;
    std::vector<std::unique_ptr<Component>> grants_;
};

/// A creature's slots, and the items of its inventory that are in them. It draws what is in its
/// hands.
class Equipment : public Responsibility<Equipment, SpriteComponent> {
public:
    static constexpr const char* hand = "hand";
    static constexpr const char* offHand = "off hand";

    /// A name may come more than once, as for two rings.
    explicit Equipment(std::vector<std::string> slots = {hand, offHand, "head", "body", "feet",
                                                         "neck", "ring", "ring"})
        : slots_(std::move(slots)) {}

    /// The sprite's, which is installed if it has none.
    static Equipment& of(Sprite& wearer) { return wearer.agency().ensure<Equipment>(); }
    /// That of its `Equippable`; or "hand" for one that only has a `Weapon` or `CausesDamage`; or
    /// empty.
    static std::string slotFor(const Sprite& item);

    [[nodiscard]] const std::vector<std::string>& slots() const { return slots_; }
    /// These two may be null. An item that fills two slots is only in the first.
    [[nodiscard]] Sprite* at(std::size_t index) const;
    [[nodiscard]] Sprite* in(std::string_view slot) const;
    /// In the order that they were put on.
    [[nodiscard]] SpriteList items() const;
    [[nodiscard]] bool has(const Sprite& item) const;

    /// The index of one where it would displace nothing, if there is any.
    [[nodiscard]] std::optional<std::size_t> freeSlotFor(const Sprite& item) const;

    /// Takes it into the inventory if need be, and puts it in a free slot of its kind, or in place
    /// of what is in the first, or in the one at `index`. False if there is no such slot, or no
    /// room.
    bool equip(Sprite& item, std::optional<std::size_t> index = {});
    /// It stays in the inventory, and the components that it replaced come back. False if it was
    /// not on.
    bool unequip(const Sprite& item);

    void attached() override { agency().listen<&Equipment::onDraw>(*this); }
    void installed() override { agency().ensure<Inventory>(); }
    void uninstalled(Component* successor) override;
    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::perceive; }
    void describe(Fields& fields) override;

private:
    struct Worn {
        Handle<Sprite> item{};
        std::size_t index = 0;
        /// For each grant, its responsibility and what had that before, if anything.
        std::vector<std::pair<std::string, std::unique_ptr<Component>>> displaced{};

        void describe(Fields& fields);
    };

    [[nodiscard]] Sprite* itemOf(const Worn& worn) const;
    [[nodiscard]] bool clashes(const Worn& worn, const Sprite& item, std::size_t index) const;
    void bestow(Worn& worn);
    void revoke(Worn& worn);
    void takeOffWhere(const std::function<bool(const Worn&)>& isUnwanted);
    void onDraw(const AboutToDraw& drawing) const;

    std::vector<std::string> slots_;
    std::vector<Worn> worn_;
};

/// Spawns things into its sprite's inventory, and equips those for which a slot is still free. In
/// content, an entry that is a list is a choice, and "" is nothing.
class DefaultEquipment : public Responsibility<DefaultEquipment, Preparation> {
public:
    explicit DefaultEquipment(std::vector<ContainedId> items = {}) : items_(std::move(items)) {}

    void describe(Fields& fields) override { fields("items", items_); }

private:
    void prepare() override;

    std::vector<ContainedId> items_;
};

}  // namespace errant
