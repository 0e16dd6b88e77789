#pragma once

#include <errant/geometry/convex_polygon.hpp>
#include <errant/graphics/color.hpp>
#include <vector>

namespace errant {

class Canvas;
class Fields;

/// What a place, and use, do to a mandala.
struct MandalaShaping {
    /// Factors on the distance of each area, and on its size.
    double reach = 1;
    double size = 1;
    /// Factors on how much a use makes it grow, and on the amounts and durations of what it does.
    double growth = 1;
    double power = 1;
    /// From 0 to 1: how far its areas are turned and shifted out of true, and the share that is
    /// lost.
    double warp = 0;
    double loss = 0;
};

struct MandalaArea {
    /// From the caster, along the playground's axes.
    ConvexPolygon outline;
    Vec2 middle;
    std::size_t ring = 0;
};

/// Polygonal areas about a caster, in rings.
struct Mandala {
    static constexpr std::size_t mostRings = 16;
    static constexpr int mostInARing = 64;

    struct Ring {
        /// Evenly spaced.
        int count = 6;
        /// From the caster to the origin of each, in metres.
        double distance = 3;
        /// With +x outwards.
        ConvexPolygon shape = ConvexPolygon::regular(6, 0.6);
        /// Where the first lies.
        Angle turn{};

        void describe(Fields& fields);
    };

    std::vector<Ring> rings{};
    /// If true it turns with its caster; else it keeps to the compass.
    bool followsHeading = false;

    /// Ring by ring. `luck` decides the warp and the loss. Throws past its limits.
    [[nodiscard]] std::vector<MandalaArea> areas(Angle heading = {},
                                                 const MandalaShaping& shaping = {},
                                                 std::uint64_t luck = 0) const;
    void describe(Fields& fields);
};

/// The index of the area that holds the offset, or else of the nearest within `slack`.
std::optional<std::size_t> areaAt(std::span<const MandalaArea> areas, Vec2 offset,
                                  double slack = 0);

struct MandalaStyle {
    Color color = Color::hex(0xb58cff);
    /// In seconds. The tracery turns with it.
    double time = 0;
    /// The areas to light up, by their indices.
    std::span<const std::size_t> lit{};
    /// They are lit in red.
    bool warns = false;
};

/// Draws the areas with their tracery, about the canvas's origin.
void drawMandala(const Canvas& canvas, std::span<const MandalaArea> areas,
                 const MandalaStyle& style);
/// One area, in the canvas's own coordinates. `strength` is from 0 to 1.
void drawMandalaArea(const Canvas& canvas, const ConvexPolygon& outline, Color color,
                     double strength);

}  // namespace errant
