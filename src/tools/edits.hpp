#pragma once

#include "tools/field_value.hpp"

#include <errant/tools/editor.hpp>

namespace errant::tools {

/// What an edit is applied to: a playground, or a world apart from its playgrounds.
struct EditScope {
    Stage& stage;
    const TypeRegistry& types;

    /// Null if there is none.
    [[nodiscard]] Entity* find(EntityId id) const;
    /// These three throw if there is none.
    [[nodiscard]] Morph& morph(EntityId id) const;
    [[nodiscard]] Described& holderOf(const FieldAddress& field) const;
    [[nodiscard]] Playground& playground() const;
    [[nodiscard]] LoadOptions loading(bool isPartial) const;
};

/// For what was looked up by its id. Throws if it is null or removed.
template <class Found>
Found& stillThere(Found* found) {
    if (found == nullptr || found->isRemoved()) throw Error("that morph is no longer there");
    return *found;
}
/// Null if the morph has none of its own. Errant's need no namespace.
Component* componentFor(const Morph& morph, std::string_view responsibility);
/// False for what identifies a morph, and for what is only worked out from the state.
bool canEdit(const FieldAddress& address, const FieldValue& value);
/// Throws for a stage, the hand and the tools as a whole.
void requireDispensable(const Morph& morph);
/// Makes the look of a tile, and the growth of a drawn region, fit its fields again.
void refit(Morph& morph);
/// A saved map has only what is awake, so what is put by hand on a generated one must stay so.
Morph& keptAwake(Morph& morph);
/// True for a wall or a piece of ground.
bool isTile(const Morph& morph);

/// A change that a tool makes. It names morphs by their ids, so it holds after a rewind too.
class Edit : public Command {
public:
    void applyTo(Playground& playground) final {
        inverse_ = apply({playground, playground.types()});
    }
    /// Returns the edit that undoes it.
    virtual std::unique_ptr<Edit> apply(const EditScope& scope) = 0;
    /// That of the last `applyTo`.
    std::unique_ptr<Edit> takeInverse() { return std::move(inverse_); }

    static void defineTypes(TypeRegistry& types);

private:
    std::unique_ptr<Edit> inverse_;
};

using Edits = std::vector<std::unique_ptr<Edit>>;

/// All of them in order, or none.
class EditBatch final : public Edit {
public:
    explicit EditBatch(Edits edits = {}) : edits_(std::move(edits)) {}

    std::unique_ptr<Edit> apply(const EditScope& scope) override;
    void describe(Fields& fields) override;

private:
    Edits edits_;
};

class SetField final : public Edit {
public:
    SetField() = default;
    /// One that only puts back a former value is not held to the requirements.
    SetField(FieldAddress address, FieldValue value, bool putsBack = false);

    std::unique_ptr<Edit> apply(const EditScope& scope) override;
    void describe(Fields& fields) override;

private:
    FieldAddress address_;
    FieldValue value_;
    bool putsBack_ = false;
};

/// Installs one that has this state, or if that is none, takes away the one that is there.
class SetComponent final : public Edit {
public:
    SetComponent() = default;
    SetComponent(EntityId morph, std::string responsibility, FieldValue state);

    std::unique_ptr<Edit> apply(const EditScope& scope) override;
    void describe(Fields& fields) override;

private:
    [[nodiscard]] std::unique_ptr<Component> make(const EditScope& scope) const;

    EntityId morph_ = 0;
    std::string responsibility_;
    FieldValue state_;
};

/// Gives a morph another owner.
class Regroup final : public Edit {
public:
    explicit Regroup(EntityId morph = 0, EntityId owner = 0) : morph_(morph), owner_(owner) {}

    std::unique_ptr<Edit> apply(const EditScope& scope) override;
    void describe(Fields& fields) override;

private:
    EntityId morph_;
    EntityId owner_;
};

class RemoveMorph final : public Edit {
public:
    explicit RemoveMorph(EntityId morph = 0) : morph_(morph) {}

    std::unique_ptr<Edit> apply(const EditScope& scope) override;
    void describe(Fields& fields) override { fields.internal("morph", morph_); }

private:
    EntityId morph_;
};

/// Brings back one that was removed, and the links that led to it.
class RestoreMorph final : public Edit {
public:
    RestoreMorph() = default;
    RestoreMorph(EntityId owner, std::string subtree, Edits relinks)
        : owner_(owner), subtree_(std::move(subtree)), relinks_(std::move(relinks)) {}

    std::unique_ptr<Edit> apply(const EditScope& scope) override;
    void describe(Fields& fields) override;

private:
    EntityId owner_ = 0;
    std::string subtree_;
    Edits relinks_;
};

/// Hides and stops a morph of the interface, or shows it again. No recording has one.
class ShelveMorph final : public Edit {
public:
    ShelveMorph(EntityId morph, bool shelves) : morph_(morph), shelves_(shelves) {}

    std::unique_ptr<Edit> apply(const EditScope& scope) override;

private:
    EntityId morph_;
    bool shelves_;
};

class DuplicateMorph final : public Edit {
public:
    explicit DuplicateMorph(EntityId morph = 0) : morph_(morph) {}

    std::unique_ptr<Edit> apply(const EditScope& scope) override;
    void describe(Fields& fields) override { fields.internal("morph", morph_); }

private:
    EntityId morph_;
};

/// Gives a sprite, or a duplicate of it, another shape and position.
class Reshape final : public Edit {
public:
    struct Order {
        EntityId sprite = 0;
        Vec2 position{};
        ConvexPolygon shape{};
    };

    Reshape() = default;
    Reshape(Order order, bool makesCopy) : order_(std::move(order)), makesCopy_(makesCopy) {}

    std::unique_ptr<Edit> apply(const EditScope& scope) override;
    void describe(Fields& fields) override;

private:
    Order order_;
    bool makesCopy_ = false;
};

/// Makes a thing, a wall or a region.
class PlaceSprite final : public Edit {
public:
    struct Order {
        std::string id{};
        Vec2 place{};
        std::optional<ConvexPolygon> shape{};
        bool isRegion = false;
    };

    PlaceSprite() = default;
    explicit PlaceSprite(Order order) : order_(std::move(order)) {}

    std::unique_ptr<Edit> apply(const EditScope& scope) override;
    void describe(Fields& fields) override;

private:
    Sprite& make(Playground& playground) const;

    Order order_;
};

}  // namespace errant::tools
