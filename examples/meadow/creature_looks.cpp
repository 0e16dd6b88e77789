#include "looks.hpp"
#include "palette.hpp"

using namespace errant;

namespace {

// `side` is 1 or -1.
LookWall limb(double side, Vec2 at, double bottom, double top, double radius, Color color,
              double swing) {
    return {.shape = looks::disc(radius, 6),
            .at = {at.x, at.y * side},
            .bottom = bottom,
            .top = top,
            .color = color,
            .motion = {.swing = swing * side, .rate = 2.6}};
}

constexpr PartMotion bobbing{.bob = 0.08, .rate = 2.6};

}  // namespace

Look looks::hero() {
    const Color cloak = Color::hex(0x3f6fc0);
    const Color boots = palette::bark.brightened(0.7);
    return {
        LookShadow{.shape = disc(0.3), .top = 1.9, .taper = 0.7},
        LookGlow{.at = {0.4, 0.3},
                 .radius = 3.8,
                 .color = palette::flame.withAlpha(0.3),
                 .flicker = 0.12},
        limb(1, {0.04, 0.14}, 0, 0.45, 0.1, boots, 0.26),
        limb(-1, {0.04, 0.14}, 0, 0.45, 0.1, boots, 0.26),
        LookWall{.shape = ConvexPolygon::ellipse({0.31, 0.36}, 10),
                 .bottom = 0.5,
                 .top = 1.5,
                 .color = cloak,
                 .taper = 0.62,
                 .motion = bobbing},
        LookSlice{.shape = ConvexPolygon::ellipse({0.2, 0.27}, 10),
                  .height = 1.5,
                  .color = palette::red,
                  .roundness = 0.6,
                  .motion = bobbing},
        limb(-1, {0.05, 0.36}, 0.85, 1, 0.075, palette::skin, -0.2),
        LookSlice{.shape = disc(0.21, 12),
                  .at = {0.04, 0},
                  .height = 1.72,
                  .color = palette::skin,
                  .roundness = 0.5,
                  .motion = bobbing},
        LookSlice{.shape = disc(0.29, 12),
                  .at = {-0.05, 0},
                  .height = 2.05,
                  .color = Color::hex(0xd9b66a),
                  .roundness = 0.5,
                  .motion = bobbing},
        LookWall{.shape = disc(0.16),
                 .at = {-0.05, 0},
                 .bottom = 2.05,
                 .top = 2.27,
                 .color = Color::hex(0xb98f4a),
                 .taper = 0.8,
                 .motion = bobbing},
        // The lantern, on its staff.
        limb(1, {0.18, 0.56}, 0, 2.3, 0.03, palette::wood, -0.08),
        limb(1, {0.18, 0.56}, 2.3, 2.6, 0.09, Color::hex(0xffe9a8), -0.08),
        LookGlow{.at = {0.18, 0.56},
                 .height = 2.5,
                 .radius = 0.6,
                 .color = palette::flame.withAlpha(0.5),
                 .flicker = 0.2},
    };
}

Look looks::gnome(Color coat) {
    return {
        LookShadow{.shape = disc(0.25), .top = 1.4, .taper = 0.3},
        limb(1, {0.08, 0.12}, 0, 0.14, 0.085, palette::bark, 0.16),
        limb(-1, {0.08, 0.12}, 0, 0.14, 0.085, palette::bark, 0.16),
        LookWall{.shape = disc(0.26),
                 .bottom = 0.15,
                 .top = 0.62,
                 .color = coat,
                 .taper = 0.78,
                 .motion = bobbing},
        limb(1, {0.05, 0.27}, 0.38, 0.48, 0.06, palette::skin, -0.12),
        limb(-1, {0.05, 0.27}, 0.38, 0.48, 0.06, palette::skin, -0.12),
        LookSlice{.shape = {{0.02, -0.19}, {0.38, 0}, {0.02, 0.19}},
                  .height = 0.66,
                  .color = palette::cream,
                  .motion = bobbing},
        LookSlice{.shape = disc(0.17),
                  .at = {0.03, 0},
                  .height = 0.8,
                  .color = palette::skin,
                  .motion = bobbing},
        LookWall{.shape = disc(0.2),
                 .at = {-0.04, 0},
                 .bottom = 0.92,
                 .top = 1.85,
                 .color = palette::red,
                 .taper = 0,
                 .motion = bobbing},
    };
}

Look looks::bird() {
    const auto wing = [](double side) {
        return std::pair(
            ConvexPolygon{{0.14, 0}, {0.2, 0.34 * side}, {-0.06, 0.36 * side}, {-0.1, 0}},
            ConvexPolygon{{0.2, 0.28 * side}, {-0.14, 0.74 * side}, {-0.06, 0.28 * side}});
    };
    const ConvexPolygon body{{0.34, 0}, {0.14, 0.08}, {-0.24, 0.04}, {-0.24, -0.04}, {0.14, -0.08}};
    std::vector<LookPart> parts{LookShadow{.shape = body}};
    for (const double side : {-1.0, 1.0}) {
        const auto [inner, tip] = wing(side);
        parts.emplace_back(
            LookShadow{.shape = ConvexPolygon{
                           {0.16, 0.16 * side}, {-0.12, 0.7 * side}, {-0.06, 0.16 * side}}});
        parts.emplace_back(LookSlice{
            .shape = inner, .height = 0.2, .color = palette::cream, .motion = {.flap = 0.07}});
        parts.emplace_back(LookSlice{.shape = tip,
                                     .height = 0.2,
                                     .color = palette::cream.brightened(0.85),
                                     .motion = {.flap = 0.17}});
    }
    parts.emplace_back(LookSlice{.shape = {{-0.16, 0}, {-0.44, 0.12}, {-0.44, -0.12}},
                                 .height = 0.2,
                                 .color = palette::stone});
    parts.emplace_back(LookSlice{.shape = body, .height = 0.2, .color = Color::hex(0xffffff)});
    return Look(parts);
}

Look looks::rabbit(Color fur) {
    return {LookShadow{.shape = disc(0.2), .top = 0.4},
            LookSheet{.image = Image::load("meadow/rabbit.png"),
                      .frameWidth = 64,
                      .frameHeight = 64,
                      .clips = {{.name = "sit", .first = 0, .count = 4, .rate = 2},
                                {.name = "walk", .first = 4, .count = 4, .rate = 10}},
                      .width = 0.95,
                      .pixelated = false,
                      .palette = {{Color::hex(0xc8c8c8), fur},
                                  {Color::hex(0x969696), fur.brightened(0.76)}}}};
}

Look looks::firefly() {
    return {LookGlow{.height = 0.01,
                     .radius = 0.45,
                     .color = Color::hex(0xe6ff7a).withAlpha(0.7),
                     .flicker = 0.9},
            LookSlice{.shape = disc(0.035, 5), .color = Color::hex(0xfbffc8)}};
}
