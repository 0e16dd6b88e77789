#include "looks.hpp"
#include "palette.hpp"

using namespace errant;

namespace {

// Three slices, each smaller and lighter than the one below.
void addClump(std::vector<LookPart>& parts, Random& random, Vec2 at, double height, double radius,
              Color color, bool fades) {
    for (const double tier : {0.0, 1.0, 2.0}) {
        parts.emplace_back(LookSlice{.shape = looks::blob(random, radius * (1 - 0.24 * tier), 11),
                                     .at = at + Vec2{-0.07, -0.02} * (tier * radius),
                                     .height = height + tier * radius * 0.32,
                                     .color = color.brightened(0.78 + 0.17 * tier),
                                     .roundness = 0.45 + 0.15 * tier,
                                     .motion = {.sway = 0.012 * (height + tier)},
                                     .fades = fades});
    }
}

}  // namespace

ConvexPolygon looks::blob(Random& random, double radius, int sides) {
    std::vector<Vec2> points;
    const double start = random.unit();
    for (int i = 0; i < sides; ++i) {
        const Angle angle = Angle::turns(start + (i + random.between(-0.3, 0.3)) / sides);
        points.push_back(Vec2::polar(angle, radius * random.between(0.88, 1.08)));
    }
    return ConvexPolygon::hull(points);
}

Look looks::oak(Random& random, Color leaves) {
    const double crown = random.between(3.9, 4.5);
    std::vector<LookPart> parts{
        LookShadow{.shape = disc(0.26, 6), .top = crown - 2.9},
        LookShadow{
            .shape = blob(random, 1.95, 14), .bottom = crown - 0.4, .top = crown + 1, .taper = 0.7},
        LookWall{.shape = disc(0.56, 7), .top = 0.4, .color = palette::bark, .taper = 0.58},
        LookWall{.shape = disc(0.325, 7),
                 .bottom = 0.4,
                 .top = crown,
                 .color = palette::bark,
                 .taper = 0.7},
    };
    for (int i = 0; i < 6; ++i) {
        const Angle bearing = Angle::turns((i + random.between(-0.2, 0.2)) / 6);
        const Vec2 at = Vec2::polar(bearing, random.between(1, 1.35));
        const double height = crown + random.between(-0.2, 0.35);
        addClump(parts, random, at, height, random.between(0.85, 1.15), leaves, true);
    }
    addClump(parts, random, {}, crown + 1.1, 1.25, leaves.brightened(1.1), true);
    return Look(parts);
}

Look looks::pine(Random& random) {
    const double step = random.between(1, 1.25);
    std::vector<LookPart> parts{
        LookShadow{.shape = disc(1.45, 8), .bottom = 1.2, .top = 2.4 + 4 * step, .taper = 0.05},
        LookWall{.shape = disc(0.26, 6), .top = 1.5, .color = palette::bark, .taper = 0.8},
    };
    for (const double tier : {0.0, 1.0, 2.0, 3.0}) {
        parts.emplace_back(LookWall{.shape = blob(random, 1.55 - 0.3 * tier, 8),
                                    .bottom = 1.3 + tier * step,
                                    .top = 3.6 + tier * step,
                                    .color = palette::pine.brightened(0.9 + 0.1 * tier),
                                    .taper = 0,
                                    .motion = {.sway = 0.02 * (1 + tier)},
                                    .fades = true});
    }
    return Look(parts);
}

Look looks::bush(Random& random) {
    std::vector<LookPart> parts{LookShadow{.shape = blob(random, 0.75), .top = 0.7, .taper = 0.7}};
    for (const Vec2 at : {Vec2{-0.35, -0.1}, Vec2{0.35, -0.1}, Vec2{0, 0.25}}) {
        const double height = random.between(0.15, 0.3);
        addClump(parts, random, at, height, random.between(0.45, 0.6), palette::leaf, false);
    }
    const Color berry = random.pick(std::array{palette::cream, palette::red, palette::violet});
    for (int i = 0; i < 7; ++i) {
        const Angle angle = Angle::turns(i / 7.0);
        parts.emplace_back(LookSlice{.shape = disc(0.05, 5),
                                     .at = Vec2::polar(angle, random.between(0.15, 0.6)),
                                     .height = 0.6,
                                     .color = berry});
    }
    return Look(parts);
}

Look looks::rock(Random& random, const ConvexPolygon& base) {
    const double waist = base.outerRadius() * random.between(0.5, 0.8);
    const Color color = palette::stone.brightened(random.between(0.85, 1));
    return {LookShadow{.shape = base, .top = waist * 1.4, .taper = 0.7},
            LookWall{.shape = base, .top = waist, .color = color, .taper = 0.88},
            LookWall{.shape = base.transformed(Transform::of({}, {}, 0.88)),
                     .bottom = waist,
                     .top = waist * 1.5,
                     .color = color,
                     .cap = color.mixed(palette::moss, random.unit()).brightened(1.15),
                     .taper = 0.55}};
}

Look looks::ruinedWall(double length, std::span<const double> heights) {
    const double each = length / static_cast<double>(heights.size());
    const ConvexPolygon block = ConvexPolygon::rectangle({each, 0.7});
    std::vector<LookPart> parts;
    for (double x = (each - length) / 2; const double height : heights) {
        const Color cap = palette::stone.mixed(palette::moss, 0.95 - height / 4).brightened(1.18);
        parts.emplace_back(LookShadow{.shape = block, .at = {x, 0}, .top = height});
        parts.emplace_back(LookWall{.shape = block,
                                    .at = {x, 0},
                                    .top = height,
                                    .color = palette::stone,
                                    .cap = cap,
                                    .blockLength = 0.55,
                                    .fades = height > 2.2});
        x += each;
    }
    return Look(parts);
}

Look looks::pillar(double height) {
    const ConvexPolygon plinth = ConvexPolygon::rectangle({0.95, 0.95});
    const Color marble = palette::stone.brightened(1.2);
    std::vector<LookPart> parts{
        LookShadow{.shape = disc(0.4, 8), .top = height},
        LookWall{.shape = plinth, .top = 0.3, .color = palette::stone},
        LookWall{.shape = disc(0.35), .bottom = 0.3, .top = height, .color = marble, .taper = 0.9}};
    if (height > 2.5)
        parts.emplace_back(
            LookWall{.shape = plinth, .bottom = height, .top = height + 0.3, .color = marble});
    return Look(parts);
}

Look looks::campfire() {
    std::vector<LookPart> parts{
        LookGlow{.radius = 4.6, .color = Color::hex(0xff8a2e).withAlpha(0.55), .flicker = 0.25},
        LookSlice{.shape = disc(0.5), .color = Color::hex(0x3a2420)},
    };
    for (int i = 0; i < 9; ++i) {
        parts.emplace_back(LookWall{.shape = disc(0.14, 5),
                                    .at = Vec2::polar(Angle::turns(i / 9.0 - 0.25), 0.55),
                                    .top = 0.18,
                                    .color = palette::stone.mixed(palette::flame, 0.3),
                                    .taper = 0.6});
    }
    // Tongues of flame: slices that rise and fall, each at its own rate.
    for (int i = 0; i < 7; ++i) {
        parts.emplace_back(
            LookSlice{.shape = ConvexPolygon::ellipse(Vec2{0.3, 0.34} * (1 - i / 7.5), 7),
                      .at = {0.03 * (i % 3 - 1), 0},
                      .height = 0.22 + 0.2 * i,
                      .color = Color::hex(0xf06a28).mixed(Color::hex(0xfff2a8), i / 5.0),
                      .motion = {.sway = 0.015 * i, .flap = 0.025 * i, .rate = 2.3 + 0.37 * i}});
    }
    parts.emplace_back(LookGlow{.height = 1.6,
                                .radius = 2.2,
                                .color = Color::hex(0xff9a3c).withAlpha(0.3),
                                .flicker = 0.4});
    return Look(parts);
}

Look looks::toadstoolHouse(Color cap) {
    const Color lamplight = Color::hex(0xffd27a);
    std::vector<LookPart> parts{
        LookShadow{.shape = disc(1.2, 12), .bottom = 0.3, .top = 3.2, .taper = 0.9},
        LookGlow{
            .at = {0, 1.3}, .radius = 2.8, .color = palette::flame.withAlpha(0.42), .flicker = 0.1},
        LookWall{.shape = disc(1, 12),
                 .top = 2.5,
                 .color = palette::cream.brightened(0.92),
                 .taper = 0.8},
        LookWall{.shape = ConvexPolygon::rectangle({0.62, 0.1}),
                 .at = {0, 0.96},
                 .top = 1.15,
                 .color = palette::bark,
                 .taper = 0.8},
        LookWall{.shape = ConvexPolygon::rectangle({0.42, 0.02}),
                 .at = {0, 1.03},
                 .top = 0.98,
                 .color = lamplight,
                 .taper = 0.8},
        LookGlow{
            .at = {0, 1.05}, .height = 0.55, .radius = 0.9, .color = palette::flame.withAlpha(0.6)},
        LookWall{.shape = disc(1.5, 14), .bottom = 2.5, .top = 3.1, .color = cap, .taper = 0.82},
        LookWall{.shape = disc(1.23, 14),
                 .bottom = 3.1,
                 .top = 3.6,
                 .color = cap,
                 .cap = cap.brightened(1.2),
                 .taper = 0.5},
    };
    for (int i = 0; i < 9; ++i) {
        const double out = std::array{1.12, 0.72, 0.95}.at(static_cast<std::size_t>(i % 3));
        parts.emplace_back(LookSlice{.shape = disc(0.11 + 0.03 * (i % 3), 8),
                                     .at = Vec2::polar(Angle::turns(i / 9.0), out),
                                     .height = 4.1 - 0.75 * out,
                                     .color = palette::cream});
    }
    return Look(parts);
}

Look looks::larder() {
    return {
        LookWall{.shape = disc(1.05, 11),
                 .top = 0.5,
                 .color = palette::bark,
                 .cap = palette::wood.brightened(1.3),
                 .taper = 0.88},
        LookSlice{.shape = disc(0.7, 11), .height = 0.5, .color = palette::wood.brightened(1.15)},
        LookSlice{.shape = disc(0.58, 11), .height = 0.5, .color = palette::wood.brightened(1.3)},
        LookSlice{.shape = disc(0.3, 9), .height = 0.5, .color = palette::wood.brightened(1.15)}};
}

Look looks::mushroom() {
    return {
        LookWall{.shape = disc(0.07, 6), .top = 0.3, .color = palette::cream},
        LookSlice{.shape = ConvexPolygon::ellipse({0.2, 0.19}, 10),
                  .height = 0.36,
                  .color = Color::hex(0xf0a23c),
                  .roundness = 0.9},
        LookSlice{
            .shape = disc(0.05, 5), .at = {-0.06, -0.04}, .height = 0.4, .color = palette::cream},
        LookSlice{
            .shape = disc(0.035, 5), .at = {0.08, 0.04}, .height = 0.4, .color = palette::cream}};
}
