#pragma once

#include <errant/playground/sprite_component.hpp>
#include <errant/playground/timed_component.hpp>

namespace errant {

/// Makes a sprite an obstacle to those whose heights overlap its own. It cannot be delegated.
class Solid : public Responsibility<Solid> {
public:
    void attached() final;
    void uninstalled(Component* successor) final;
};

/// Sprites that both have this are no obstacle to each other. A `Party` gives it to its members.
class Comrade : public Responsibility<Comrade> {};

/// Makes each metre across a sprite count for `cost` metres when a path is chosen: below 1 for a
/// road, above for a marsh. It holds for those whose heights overlap the sprite's, and slows no
/// one. In content it is "Terrain".
class TerrainCost : public Responsibility<TerrainCost> {
public:
    static constexpr FieldRange costs{.least = 0.05, .most = 1000};

    /// Throws outside `costs`.
    explicit TerrainCost(double cost = 1);

    [[nodiscard]] double cost() const { return cost_; }
    void set(double cost);
    /// No path leads over shunned ground, though nothing stops one who is steered or pushed there.
    [[nodiscard]] bool isShunned() const { return isShunned_; }
    void setShunned(bool shunned);

    void attached() final;
    void uninstalled(Component* successor) final;
    void describe(Fields& fields) override;

private:
    double cost_ = 1;
    bool isShunned_ = false;
};

/// Lets those with `Footing` step up onto its sprite, and carries them as it moves and turns. Give
/// it `Solid` too if it is tall. A low one that stays put is a bridge, and their paths take it over
/// water. In content it is "Platform".
class StandingPlatform : public Responsibility<StandingPlatform> {
public:
    void attached() final;
    void uninstalled(Component* successor) final;
};

/// How fast a sprite goes, in metres a second.
class Speed : public Responsibility<Speed> {
public:
    /// That of a sprite with no such component.
    static constexpr double usual = 1.5;

    /// Throws if it is negative or not finite.
    explicit Speed(double metresPerSecond = usual);

    static double of(const Sprite& sprite) {
        const Speed* speed = sprite.agency().find<Speed>();
        const SpeedFactor* change = sprite.agency().find<SpeedFactor>();
        return (speed != nullptr ? speed->value_ : usual) *
               (change != nullptr ? change->factor() : 1);
    }
    void set(double metresPerSecond);

    void describe(Fields& fields) override;

private:
    double value_ = usual;
};

/// Shows a named clip of a sprite's sheet from its start, until this is removed or replaced.
class PlayingClip : public Responsibility<PlayingClip> {
public:
    explicit PlayingClip(std::string clip = {});

    [[nodiscard]] const std::string& clip() const { return clip_; }
    [[nodiscard]] Seconds elapsed() const { return tickLength * static_cast<double>(ticks_); }

    void step(Seconds /*dt*/) override { ++ticks_; }
    void describe(Fields& fields) override;

private:
    std::string clip_;
    std::uint64_t ticks_ = 0;
};

}  // namespace errant
