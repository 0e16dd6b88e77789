#pragma once

#include <errant/combat/effect.hpp>
#include <errant/core/template_id.hpp>
#include <errant/magic/ability.hpp>

namespace errant {

/// Takes the caster to a point of the area, each as likely as any other. If that is within a wall
/// or a rock, it dies.
class Blink : public Spell {
public:
    /// True if the caster would die there.
    static bool isFatal(const Sprite& caster, Vec2 place);

    void cast(const Casting& casting) const override;
    [[nodiscard]] std::string inWords() const override;
    [[nodiscard]] std::string warningFor(const Sprite& caster,
                                         const MandalaArea& area) const override;
    /// Away from a foe that is upon it.
    [[nodiscard]] std::optional<std::size_t> choose(
        const Sprite& caster, const Sprite& foe, std::span<const MandalaArea> areas) const override;
};

/// Has effects fall on the living in the areas: once, or again and again while they last.
class Afflict : public Spell {
public:
    enum class Whom : std::uint8_t { others, allies, all };

    struct Traits {
        Effects effects{};
        /// With 0 they fall just once.
        Seconds lasts{};
        Seconds interval{0.5};
        /// The areas show for this long first, as a warning.
        Seconds delay{};
        /// `others` are all but the caster and its allies, and `allies` are those.
        Whom whom = Whom::others;

        void describe(Fields& fields);
    };

    Afflict() = default;
    explicit Afflict(Traits traits) : traits_(std::move(traits)) {}

    void cast(const Casting& casting) const override;
    [[nodiscard]] std::string inWords() const override;
    /// For allies, where one is wounded.
    [[nodiscard]] std::optional<std::size_t> choose(
        const Sprite& caster, const Sprite& foe, std::span<const MandalaArea> areas) const override;
    void describe(Fields& fields) override { traits_.describe(fields); }

private:
    Traits traits_;
};

/// Keeps all but the caster's allies out of the areas for a while, and stops their missiles.
class Ward : public Spell {
public:
    explicit Ward(Seconds lasts = Seconds(6)) : lasts_(lasts) {}

    void cast(const Casting& casting) const override;
    [[nodiscard]] std::string inWords() const override;
    /// Towards the foe.
    [[nodiscard]] std::optional<std::size_t> choose(
        const Sprite& caster, const Sprite& foe, std::span<const MandalaArea> areas) const override;
    void describe(Fields& fields) override;

private:
    Seconds lasts_;
};

/// Spawns a creature at a point of each area, which is `Borrowed` by the caster and then vanishes.
/// None comes where that is within a wall or behind one.
class Summon : public Spell {
public:
    explicit Summon(SpawnedId creature = {}, Seconds lasts = Seconds(20))
        : creature_(std::move(creature)), lasts_(lasts) {}

    void cast(const Casting& casting) const override;
    [[nodiscard]] std::string inWords() const override;
    /// Towards the foe.
    [[nodiscard]] std::optional<std::size_t> choose(
        const Sprite& caster, const Sprite& foe, std::span<const MandalaArea> areas) const override;
    void describe(Fields& fields) override;

private:
    SpawnedId creature_;
    Seconds lasts_;
};

}  // namespace errant
