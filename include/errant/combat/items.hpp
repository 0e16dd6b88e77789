#pragma once

#include <errant/combat/effect.hpp>
#include <errant/combat/inventory.hpp>
#include <errant/playground/command.hpp>
#include <errant/playground/deep_loop.hpp>

namespace errant {

/// An item that is used up for its effects, which fall on its user.
class Consumable : public Responsibility<Consumable, SpriteComponent> {
public:
    explicit Consumable(Effects effects = {}, int uses = 1)
        : effects_(std::move(effects)), uses_(uses) {}

    [[nodiscard]] const Effects& effects() const { return effects_; }
    [[nodiscard]] int uses() const { return uses_; }
    /// Its sprite is removed after the last use.
    void useBy(Sprite& user);
    void describe(Fields& fields) override;

private:
    Effects effects_;
    int uses_;
};

/// Makes an item one that the player cannot drop, throw or sell, as a story needs it.
class Keepsake : public Responsibility<Keepsake> {
public:
    /// True if the item is one, or has one within it.
    static bool isIn(const Sprite& item);
};

/// Opens each `Lock` of that name, from anywhere in its holder's inventory. In content it is "Key".
class LockKey : public Responsibility<LockKey> {
public:
    explicit LockKey(std::string opens = {}, bool isUsedUp = false)
        : opens_(std::move(opens)), isUsedUp_(isUsedUp) {}

    void describe(Fields& fields) override;

private:
    friend class Lock;

    std::string opens_;
    bool isUsedUp_;
};

/// Keeps a `Container` or a door shut to all who lack its key. A door with one offers "unlock", and
/// is unlocked by walking into it.
class Lock : public Responsibility<Lock, SpriteComponent> {
public:
    explicit Lock(std::string name = {}) : name_(std::move(name)) {}

    /// The actor's key to it, or null.
    [[nodiscard]] Sprite* keyOf(const Sprite& actor) const;
    /// If the actor has the key, removes this lock, and returns true. Either way it says so in the
    /// log.
    bool tryKeyOf(Sprite& actor);

    void attached() override;
    void installed() override { secure({}); }
    void uninstalled(Component* successor) override;
    void describe(Fields& fields) override { fields("name", name_); }

private:
    void secure(const JustAdded& signal);
    void onBump(const Bumped& bump);

    std::string name_;
};

/// Offers to be opened, which moves its inventory into the actor's. What finds no room falls out.
/// Walking into it opens it too, for the hero.
class Container : public Offer {
public:
    /// It is replaced by `becomes` once it is emptied, if that is given.
    explicit Container(SpawnedId becomes = {})
        : Offer("open", Seconds(0.4)), becomes_(std::move(becomes)) {}

    [[nodiscard]] std::string verbFor(const Sprite& actor, const Sprite& thing) const override;
    void attached() override { agency().listen<&Container::onBump>(*this); }
    void describe(Fields& fields) override;

private:
    void carryOut(Sprite& actor, Sprite& thing) override;
    void onBump(const Bumped& bump);

    SpawnedId becomes_;
};

/// For the interface: what a character does with an item. It does nothing if the item is not the
/// character's, or for `take` is out of reach. By turns it spends the character's turn.
class ItemCommand : public Command {
public:
    enum class Deed : std::uint8_t {
        /// Consumes it, or puts it on, or takes it off, whichever it is for.
        use,
        equip,
        unequip,
        drop,
        /// Throws it at `point`.
        hurl,
        /// Takes its offer, whatever that is.
        take,
        /// Moves it to `container`: the character, or an item of its own that has an inventory.
        pack,
    };

    struct Details {
        Vec2 point{};
        /// For `equip`, as in `Equipment::equip`.
        std::optional<std::size_t> slot{};
        Handle<Sprite> container{};
    };

    ItemCommand() = default;
    ItemCommand(Sprite& character, Sprite& item, Deed deed)
        : character_(character), item_(item), deed_(deed) {}
    ItemCommand(Sprite& character, Sprite& item, Deed deed, const Details& details)
        : character_(character), item_(item), deed_(deed), details_(details) {}

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override;

private:
    /// False if nothing came of it.
    bool carryOut(Sprite& character, Sprite& item, Deed deed) const;

    Handle<Sprite> character_;
    Handle<Sprite> item_;
    Deed deed_ = Deed::use;
    Details details_;
};

}  // namespace errant
