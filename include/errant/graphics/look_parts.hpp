#pragma once

#include <errant/graphics/canvas.hpp>
#include <errant/graphics/image.hpp>

#include <string>
#include <vector>

namespace errant {

/// How a part of a look moves by itself. Distances are in metres.
struct PartMotion {
    /// To and fro in the wind.
    double sway = 0;
    /// Up and down, always, as a wing does.
    double flap = 0;
    /// Up at each step, while the sprite moves.
    double bob = 0;
    /// Forward and back, while the sprite moves. Give opposite limbs opposite signs.
    double swing = 0;
    /// Cycles a second of all but `sway`.
    double rate = 2.2;

    void describe(Fields& fields);
};

/// A flat polygon at a height. A stack of them makes a body or a canopy.
struct LookSlice {
    ConvexPolygon shape{};
    Vec2 at{};
    double height = 0;
    Color color{};
    /// From 0, flat, to 1, shaded as a dome.
    double roundness = 0;
    PartMotion motion{};
    /// Turns see-through when it would hide the hero.
    bool fades = false;

    void describe(Fields& fields);
};

/// A polygon raised into a wall, a trunk, a roof or a cone. See `WallStyle`.
struct LookWall {
    ConvexPolygon shape{};
    Vec2 at{};
    double bottom = 0;
    double top = 1;
    Color color = Color::hex(0x8d8a86);
    Color cap = Color::clear();
    double taper = 1;
    double blockLength = 0;
    PartMotion motion{};
    bool fades = false;
    std::uint64_t hiddenSides = 0;

    void describe(Fields& fields);
};

/// The shadow that `shape` throws if it stands from `bottom` to `top`.
struct LookShadow {
    ConvexPolygon shape{};
    Vec2 at{};
    double bottom = 0;
    double top = 0;
    double taper = 1;
    PartMotion motion{};

    void describe(Fields& fields);
};

/// Added light: a halo at a height, or at height 0 a pool on the ground.
struct LookGlow {
    Vec2 at{};
    double height = 0;
    double radius = 1;
    Color color = Color::hex(0xffb454).withAlpha(0.5);
    /// The share of its strength that comes and goes.
    double flicker = 0;

    void describe(Fields& fields);
};

enum class GroundPattern : std::uint8_t { plain, flagstones, tufts, pebbles, ripples, flowers };

/// Paint on the ground. Its pattern lines up with that of any patch beside it.
struct LookGround {
    ConvexPolygon shape{};
    Vec2 at{};
    /// Above 0 it is not on the ground but at this height, as the top of a wall is.
    double height = 0;
    Color color = Color::hex(0x6f6a62);
    GroundPattern pattern = GroundPattern::plain;
    /// The second colour of the pattern; if invisible, a lighter `color`.
    Color accent = Color::clear();
    /// It ends unevenly, and fades out, over about this distance beyond its edge.
    double feather = 0;
    GroundLayer layer = GroundLayer::marks;

    void describe(Fields& fields);
    /// All but its shape and place.
    void describePaint(Fields& fields);
};

/// A run of frames on a sheet, which are numbered from 0 in reading order.
struct SheetClip {
    std::string name{};
    int first = 0;
    int count = 1;
    /// Frames a second.
    double rate = 8;
    bool loops = true;

    void describe(Fields& fields);
};

/// An animation from a sprite sheet. It shows the clip that the sprite plays; else, while the
/// sprite moves, the one named "walk"; else the first. Draw creatures facing right.
struct LookSheet {
    Image image{};
    /// In pixels; 0 for the whole image's.
    int frameWidth = 0;
    int frameHeight = 0;
    std::vector<SheetClip> clips{};
    /// Of a frame as drawn, in metres.
    double width = 1;
    Vec2 at{};
    double height = 0;
    /// These three are as in `PictureStyle`. An upright frame is mirrored to face left.
    bool upright = true;
    bool pixelated = true;
    std::vector<ColorSwap> palette{};

    /// In pixels. Throws if the sheet has no such frame.
    [[nodiscard]] Rect frame(std::int64_t index) const;

    void describe(Fields& fields);
};

}  // namespace errant
