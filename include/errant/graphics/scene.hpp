#pragma once

#include <errant/geometry/vec2.hpp>
#include <errant/graphics/color.hpp>

#include <optional>

namespace errant {

/// The light that shades walls and slices and throws their shadows.
struct Sunlight {
    /// Where the shadow of a point 1 m up falls.
    Vec2 shadow{0.55, 0.3};
    /// What sunlit sides tend to, and what the others do.
    Color warm = Color::hex(0xffd9a0);
    Color cool = Color::hex(0x141c38);
    double shadowStrength = 0.36;

    /// `facing` runs from -1, away from the sun, to 1, towards it.
    [[nodiscard]] constexpr Color shade(Color color, double facing) const {
        Color towards = facing > 0 ? warm : cool;
        towards.a = color.a;
        return color.mixed(towards, facing > 0 ? 0.26 * facing : -0.5 * facing);
    }

    void describe(Fields& fields);
};

/// How a playground is seen in one frame.
struct Scene {
    /// The point of the ground at the middle of the view.
    Vec2 center{};
    /// Points for each metre of ground.
    double zoom = 40;
    /// How far up the screen a metre of height goes, as a share of a metre of ground.
    double tilt = 0;
    /// How much larger, and farther from the centre, things are for each metre of height.
    double lean = 0;
    Sunlight sunlight{};
    /// The point that canopies must not hide.
    std::optional<Vec2> focus{};
    /// Game time in seconds, between ticks too.
    double time = 0;

    /// Where a point at `height` shows, in points from the middle of the view.
    [[nodiscard]] constexpr Vec2 project(Vec2 point, double height = 0) const {
        return ((point - center) * (1 + lean * height) - Vec2{0, tilt * height}) * zoom;
    }
};

}  // namespace errant
