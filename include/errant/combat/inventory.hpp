#pragma once

#include <errant/core/template_id.hpp>
#include <errant/motion/offer.hpp>
#include <errant/playground/preparation.hpp>

#include <functional>

namespace errant {

/// What a creature or a container holds: submorphs, unseen. What it picks up by a `Portable` offer
/// goes here, and all falls out when it dies. An item may have an inventory of its own.
class Inventory : public Stowage {
public:
    static constexpr int mostItems = 10'000;

    struct Limits {
        /// In grams, with all that is within the items; 0 for no limit.
        std::int64_t weight = 0;
        int items = mostItems;
    };

    Inventory() = default;
    explicit Inventory(Limits limits) : limits_(limits) {}

    /// The sprite's, which is installed if it has none.
    static Inventory& of(Sprite& holder) { return holder.agency().ensure<Inventory>(); }
    /// Whose inventory it is in; or null.
    static Sprite* holderOf(const Sprite& item);
    /// Puts it on the ground there, out of any inventory and off any wearer.
    static void release(Sprite& item, Vec2 place);
    /// With all that is within it. Where these are dice, each item always rolls the same.
    static std::int64_t weightOf(Sprite& item);
    static std::int64_t valueOf(Sprite& item);

    /// In the order that they came, with those that are equipped.
    [[nodiscard]] std::vector<Sprite*> items() const;
    /// These two go through the same with no copy, so none may leave meanwhile. Null at the end.
    [[nodiscard]] Sprite* first() const;
    static Sprite* after(const Sprite& item);
    /// The first, at any depth, whose template is or has that base, or that has that name; or null.
    [[nodiscard]] Sprite* find(std::string_view kind) const;
    /// The first, at any depth, that `accepts` does; or null.
    [[nodiscard]] Sprite* findIf(const std::function<bool(const Sprite&)>& accepts) const;
    [[nodiscard]] std::int64_t weight() const;
    [[nodiscard]] std::int64_t value() const;
    [[nodiscard]] const Limits& limits() const { return limits_; }

    /// From wherever it is. False if there is no room for it, here or in what this is within.
    bool add(Sprite& item);
    /// The same, with a line in the log.
    bool stow(Sprite& item) override;
    /// Scatters all about its sprite.
    void spill() const;

    void describe(Fields& fields) override;

private:
    [[nodiscard]] bool hasRoomFor(Sprite& item) const;

    Limits limits_;
};

/// Spawns things into its sprite's inventory. What finds no room is left on the ground.
class Contents : public Responsibility<Contents, Preparation> {
public:
    explicit Contents(std::vector<ContainedId> items = {}) : items_(std::move(items)) {}

    /// Spawns one so. Null if it gives nothing.
    static Sprite* give(Sprite& holder, std::string_view id);
    void describe(Fields& fields) override { fields("items", items_); }

private:
    void prepare() override;

    std::vector<ContainedId> items_;
};

}  // namespace errant
