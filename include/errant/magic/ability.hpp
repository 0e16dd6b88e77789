#pragma once

#include <errant/magic/mandala.hpp>
#include <errant/playground/command.hpp>
#include <errant/playground/sprite_component.hpp>

namespace errant {

/// One use of an ability.
struct Casting {
    Sprite& caster;
    /// Those that it covers, from the caster's place.
    std::span<const MandalaArea> areas;
    Color color;
    /// From the place: a factor on amounts and durations.
    double power = 1;
};

/// What an ability does with its areas. It keeps no state.
class Spell : public Described {
public:
    virtual void cast(const Casting& casting) const = 0;
    /// For a tooltip.
    [[nodiscard]] virtual std::string inWords() const = 0;
    /// For the player who is aiming it: a danger in that area, from what the player knows; else
    /// empty.
    [[nodiscard]] virtual std::string warningFor(const Sprite& /*caster*/,
                                                 const MandalaArea& /*area*/) const {
        return {};
    }
    /// For one with `Spellcraft`: the area to cast on, if any is of use against that foe. By
    /// default the one that the foe is in.
    [[nodiscard]] virtual std::optional<std::size_t> choose(
        const Sprite& caster, const Sprite& foe, std::span<const MandalaArea> areas) const;
};

/// A spell with a mandala, whose areas grow with each use and shrink with time.
class Ability {
public:
    /// Which areas a use covers: the chosen one, the whole of its ring, or all.
    enum class Covers : std::uint8_t { chosen, ring, all };

    struct Traits {
        /// A key for `Playground::text`. It tells this from the others of its bearer.
        std::string name{};
        Mandala mandala{};
        Covers covers = Covers::chosen;
        Color color = Color::hex(0xb58cff);
        Seconds cooldown{2};
        /// The size of its areas is at first 1. This is added at each use, and `decay` taken off
        /// each second.
        double growth = 0.5;
        double decay = 0.02;
        double largest = 5;
    };

    Ability() = default;
    Ability(Traits traits, std::unique_ptr<Spell> spell)
        : traits_(std::move(traits)), spell_(std::move(spell)) {}

    [[nodiscard]] const Traits& traits() const { return traits_; }
    /// May be null.
    [[nodiscard]] const Spell* spell() const { return spell_.get(); }
    /// The factor on the length of each area's sides, from use alone.
    [[nodiscard]] double sizeAt(Tick now) const;
    [[nodiscard]] Seconds cooldownLeftAt(Tick now) const;
    /// As its use and the caster's place now shape them. There are none where magic is forbidden.
    [[nodiscard]] std::vector<MandalaArea> areasFor(const Sprite& caster) const;
    /// The indices of those that a choice of one covers.
    [[nodiscard]] std::vector<std::size_t> covered(std::span<const MandalaArea> areas,
                                                   std::size_t chosen) const;
    /// Why it cannot be cast now, in words for the player; else empty.
    [[nodiscard]] std::string_view hindranceFor(const Sprite& caster) const;

    /// On the area at that index of `areasFor`. False if it is hindered, or there is no such area.
    bool cast(Sprite& caster, std::size_t area);
    /// On the area that holds a point of the playground.
    bool castAt(Sprite& caster, Vec2 point);

    void describe(Fields& fields);

private:
    [[nodiscard]] MandalaShaping shapingFor(const Sprite& caster) const;

    Traits traits_;
    std::unique_ptr<Spell> spell_;
    /// As the last use left it.
    double size_ = 1;
    std::optional<Tick> usedAt_;
};

/// The abilities of a creature, or of an item, which lends them to its wearer and keeps their
/// state. In content each is an "Ability".
class Abilities : public Responsibility<Abilities> {
public:
    struct Held {
        /// The caster, or what it has this from.
        Sprite* bearer;
        Ability* ability;
    };

    /// Its own, its race's, and those of its equipment as that was put on. They are good until
    /// those change.
    static std::vector<Held> of(Sprite& caster);
    /// The one at that index of `of`, if there is one.
    static std::optional<Held> at(Sprite& caster, std::size_t index);

    /// In place of any of that name.
    template <std::derived_from<Spell> S, class... Args>
    Ability& add(Ability::Traits traits, Args&&... args) {
        return add({std::move(traits), std::make_unique<S>(std::forward<Args>(args)...)});
    }
    Ability& add(Ability ability);
    [[nodiscard]] std::span<const Ability> all() const { return abilities_; }

    void describe(Fields& fields) override { fields.repeating("abilities", abilities_, "name"); }
    /// Defines the types of this module.
    static void defineTypes(TypeRegistry& types);

private:
    template <class Visit>
    static void forEachOf(Sprite& caster, const Visit& visit);

    std::vector<Ability> abilities_;
};

/// Has a creature that is in a `Fight` cast whatever its spells think of use against its quarry.
class Spellcraft : public Responsibility<Spellcraft, SpriteComponent> {
public:
    void step(Seconds dt) override;
};

/// For the interface: `Ability::castAt`. By turns it spends the caster's turn.
class CastCommand : public Command {
public:
    CastCommand() = default;
    CastCommand(Sprite& caster, const Abilities::Held& held, Vec2 point)
        : caster_(caster),
          bearer_(held.bearer),
          name_(held.ability->traits().name),
          point_(point) {}

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> caster_;
    Handle<Sprite> bearer_;
    std::string name_;
    Vec2 point_;
};

}  // namespace errant
