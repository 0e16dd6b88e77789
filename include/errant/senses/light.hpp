#pragma once

#include <errant/playground/playground_component.hpp>
#include <errant/playground/sprite_component.hpp>
#include <errant/senses/occlusion.hpp>

namespace errant {

/// Lights all that its sprite has a line to, within a range. In content it is "Light".
class LightSource : public Responsibility<LightSource, SpriteComponent> {
public:
    static constexpr FieldRange ranges{.least = 0, .most = 100};

    /// Throws outside `ranges`.
    explicit LightSource(double range = 6, Color color = Color::hex(0xffb060));

    [[nodiscard]] double range() const { return range_; }
    [[nodiscard]] Color color() const { return color_; }
    /// The ground that it lights.
    [[nodiscard]] VisibilityPolygon field() const;

    /// Those whose ranges touch the area, oldest first.
    static detail::PooledVector<const LightSource*> around(const Playground& playground,
                                                           const Rect& area);
    /// True if any shines on the point.
    static bool shinesOn(const Playground& playground, const Viewpoint& point);

    void attached() override;
    void uninstalled(Component* successor) override;
    void describe(Fields& fields) override;

private:
    double range_;
    Color color_;
};

/// How light a playground is where no light shines: from 0, night, to 1, day, which it is without
/// this. It limits how far unlit things can be seen, and darkens the screen.
class Daylight : public Responsibility<Daylight, PlaygroundComponent> {
public:
    explicit Daylight(double level = 1) { setLevel(level); }

    static double of(const Playground& playground);
    /// The same, less the `LocalDarkness` there.
    static double at(const Playground& playground, Vec2 place);
    /// Throws unless it is from 0 to 1.
    void setLevel(double level);

    void installed() override;
    void describe(Fields& fields) override;

private:
    double level_ = 1;
};

/// A component of a local power: the share of the daylight, from 0 to 1, that does not reach those
/// who stand in its region. In content it is "Darkness".
class LocalDarkness : public Responsibility<LocalDarkness, SpriteComponent> {
public:
    /// Throws unless it is from 0 to 1.
    explicit LocalDarkness(double share = 1);

    [[nodiscard]] double share() const { return share_; }

    void installed() override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    double share_;
};

}  // namespace errant
