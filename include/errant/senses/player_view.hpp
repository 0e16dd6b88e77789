#pragma once

#include <errant/playground/playground_component.hpp>

#include <array>
#include <map>

namespace errant {

enum class ViewState : std::uint8_t { unknown, remembered, visible };

/// Limits the screen to what the player's characters see. What they have seen stays, dim and with
/// no creatures, and the rest is dark.
class PlayerView : public Responsibility<PlayerView, PlaygroundComponent> {
public:
    /// Ground is remembered in squares of this side.
    static constexpr double grain = 0.5;

    /// Those who see for the player. With none it is the hero. A `Party` keeps this up to date.
    void setWatchers(const std::vector<Handle<Sprite>>& watchers);
    [[nodiscard]] SpriteList watchers() const;

    [[nodiscard]] ViewState stateAt(Vec2 point) const;
    [[nodiscard]] bool remembersGround(Vec2 point) const;
    /// True if it is seen now, or is no creature and is still where it was seen.
    [[nodiscard]] bool shows(const Sprite& sprite) const;

    /// Remembers what is in view now. It does that by itself ten times a second.
    void lookAbout();
    /// Remembers a circle and the things in it, as from a map. Throws for a radius over 1,000 m.
    void reveal(Vec2 center, double radius);
    /// Remembers a thing that has come back with its region, if it remembers the ground about it.
    void recall(const Sprite& thing);

    void installed() override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

    /// Defines the types of this module.
    static void defineTypes(TypeRegistry& types);

private:
    /// A bit for each square, in rows.
    using Block = std::array<std::uint32_t, 32>;

    void rememberSquareAt(Vec2 point);
    void rememberThing(const Sprite& thing);

    std::vector<Handle<Sprite>> watchers_;
    std::map<std::pair<std::int64_t, std::int64_t>, Block> ground_;
    std::map<EntityId, Vec2> things_;
    std::size_t thingsAfterSweep_ = 0;
};

}  // namespace errant
