#pragma once

#include <errant/playground/sprite_component.hpp>

#include <optional>

namespace errant {

/// What an agent knows of another sprite.
struct Percept {
    enum class Source : std::uint8_t { seen, heard, told };

    Handle<Sprite> sprite{};
    /// Where it was when it was last perceived.
    Vec2 place{};
    Tick at = 0;
    Source source = Source::seen;
    /// It is in sight, or was heard or told of within the last half second.
    bool isCurrent = true;

    void describe(Fields& fields);
};

/// What missions ask, in place of looking at the true state. `Sight` and `Hearing` install one. An
/// agent with none knows where everything is, and every agent knows where fixtures are.
class Perception : public Responsibility<Perception, SpriteComponent> {
public:
    /// For game logic, as it may take a look. Empty if the agent knows nothing of `other`.
    static std::optional<Percept> of(const Sprite& agent, const Handle<Sprite>& other);
    /// The nearest that the agent perceives now, of those within `range`.
    static std::optional<Percept> nearestFoeOf(const Sprite& agent, double range);

    /// It, or what carries it, is the hero or has a `DeepLoop`, `Factions` or a perception.
    static bool isCreature(const Sprite& sprite);
    /// It is solid, and no creature.
    static bool isFixture(const Sprite& sprite) { return sprite.isSolid() && !isCreature(sprite); }

    /// All that it knows of, in the order that it came to.
    [[nodiscard]] virtual std::vector<Percept> percepts() const = 0;
    /// True if it would see something of its own height there.
    [[nodiscard]] virtual bool seesPlace(Vec2 place) const = 0;
    virtual void learn(Sprite& other, Vec2 place, Percept::Source source) = 0;

protected:
    virtual std::optional<Percept> lookFor(Sprite& other) = 0;
};

}  // namespace errant
