#pragma once

// Rules for those who are on a sprite, and not above it. See also `Solid` and `TerrainCost`.

#include <errant/playground/sprite_component.hpp>

namespace errant {

/// Slows those who walk in its sprite, as a ford or a marsh does.
class Hindrance : public Responsibility<Hindrance, SpriteComponent> {
public:
    static constexpr FieldRange paces{.least = 0.3, .most = 1};

    /// The share of its speed that a walker keeps. Throws outside `paces`.
    explicit Hindrance(double pace = 0.5) : pace_(paces.check(pace, "the pace of a Hindrance")) {}

    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    double pace_;
};

enum class Peril : std::uint8_t {
    /// As lava: it deals 12 points of fire a second. One with no hit points has a second and a
    /// half to get out.
    burns,
    /// As a bottomless pit: there is no getting out.
    swallows,
};

/// The signal that a sprite's agency gets just before a hazard removes it. It is spared if a
/// listener moves it.
struct Perishing {
    Peril peril;
};

/// Destroys the creatures and loose things whose middles are in its sprite. No path leads over it.
class Hazard : public Responsibility<Hazard, SpriteComponent> {
public:
    explicit Hazard(Peril peril = Peril::burns) : peril_(peril) {}

    [[nodiscard]] Peril peril() const { return peril_; }

    void installed() override;
    void uninstalled(Component* successor) override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Peril peril_;
};

/// What a sprite has while it burns or falls.
class Imperilled : public Responsibility<Imperilled, SpriteComponent> {
public:
    explicit Imperilled(Peril peril = Peril::burns) : peril_(peril) {}

    /// From 0 to 1, when it perishes.
    [[nodiscard]] double progress() const { return progress_; }

    void installed() override;
    void uninstalled(Component* successor) override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    friend Hazard;

    Peril peril_;
    double progress_ = 0;
    bool isTouched_ = true;
    /// As it was before.
    double scale_ = 1;
    Color tint_ = Color::clear();
};

}  // namespace errant
