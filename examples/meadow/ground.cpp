#include "ground.hpp"

#include "palette.hpp"
#include "walker.hpp"

using namespace errant;

namespace {

constexpr int squareSize = 6;

ConvexPolygon blob(Random& random, double radius) {
    std::array<Vec2, 10> points;
    for (double i = 0; Vec2& point : points)
        point = Vec2::polar(Angle::turns(i++ / 10), radius * random.between(0.85, 1.1));
    return ConvexPolygon::hull(points);
}

void addTuft(std::vector<Canvas::Corner>& mesh, Random& random, Vec2 root, Color turf) {
    const double size = random.between(0.14, 0.34);
    const Color tip = turf.mixed(Color::hex(0xc9cf72), random.between(0.15, 0.5));
    for (const double lean : {-1.0, 0.0, 1.0}) {
        const Vec2 foot = root + Vec2{lean * 0.05, 0};
        const Vec2 top =
            foot + Vec2{lean * 0.4 + random.between(-0.1, 0.3), -1 + 0.3 * std::abs(lean)} * size;
        mesh.insert(mesh.end(), {{foot - Vec2{0.035, 0}, turf.brightened(0.8)},
                                 {foot + Vec2{0.035, 0}, turf.brightened(0.8)},
                                 {top, tip}});
    }
}

void addFlower(std::vector<Canvas::Corner>& mesh, Vec2 at, double size, Color color) {
    for (const double side : {-1.0, 1.0}) {
        mesh.insert(mesh.end(), {{at - Vec2{size, 0}, color},
                                 {at + Vec2{size, 0}, color},
                                 {at + Vec2{0, side * size}, color}});
    }
}

}  // namespace

double Lawn::noise(Vec2 point, double wavelength) const {
    // Turned, so that its lattice does not line up with the screen.
    const Vec2 at = point.rotated(Angle::radians(wavelength)) / wavelength;
    const Vec2 cell{std::floor(at.x), std::floor(at.y)};
    const auto corner = [&](int x, int y) {
        return Random(seed_, std::llround(cell.x) + x, std::llround(cell.y) + y).unit();
    };
    const double across = ease(Easing::inOut, at.x - cell.x);
    return std::lerp(std::lerp(corner(0, 0), corner(1, 0), across),
                     std::lerp(corner(0, 1), corner(1, 1), across),
                     ease(Easing::inOut, at.y - cell.y));
}

Color Lawn::turfAt(Vec2 point) const {
    const double shelter = std::clamp((point.length() - 9) / 26, 0.0, 0.5);
    const double sun =
        0.55 * noise(point, 7) + 0.3 * noise(point, 2.9) + 0.15 * noise(point, 1.3) - shelter * 0.5;
    if (sun < 0.45)
        return palette::deepGrass.mixed(palette::grass, std::max(0.0, sun - 0.1) / 0.35);
    return palette::grass.mixed(palette::sunnyGrass, std::min(1.0, (sun - 0.45) / 0.4));
}

Lawn::Square Lawn::grow(int column, int row) const {
    const Vec2 origin = Vec2{1.0 * column, 1.0 * row} * squareSize;
    Square square;
    for (int y = 0; y < squareSize; ++y) {
        for (int x = 0; x < squareSize; ++x) {
            const auto corners = Rect::sized(origin + Vec2{1.0 * x, 1.0 * y}, {1, 1}).corners();
            for (const std::size_t i : {0U, 1U, 2U, 0U, 2U, 3U})
                square.turf.push_back({corners.at(i), turfAt(corners.at(i))});
        }
    }
    Random random(seed_ + 1, column, row);
    for (int i = 0; i < 170; ++i) {
        const Vec2 spot = origin + Vec2{random.unit(), random.unit()} * squareSize;
        if (random.chance(noise(spot, 2.2) - 0.15)) {
            addTuft(square.plants, random, spot, turfAt(spot));
        } else if (random.chance(2.5 * (noise(spot, 3.7) - 0.66))) {
            const Color petals = noise(spot, 9) > 0.5 ? palette::violet : Color::hex(0xf2cf5b);
            const double size = random.between(0.045, 0.08);
            addFlower(square.plants, spot, size, random.chance(0.3) ? palette::cream : petals);
        }
    }
    return square;
}

void Lawn::paintGround(Canvas& canvas) const {
    if (grown_.size() > 2000) grown_.clear();
    const Rect view = canvas.visibleArea().grown(0.4);
    const auto squareOf = [](double coordinate) {
        return static_cast<int>(std::floor(coordinate / squareSize));
    };
    for (int row = squareOf(view.min.y); row <= squareOf(view.max.y); ++row) {
        for (int column = squareOf(view.min.x); column <= squareOf(view.max.x); ++column) {
            const auto [square, isNew] = grown_.try_emplace({column, row});
            if (isNew) square->second = grow(column, row);
            canvas.on(GroundLayer::terrain).triangles(square->second.turf);
            canvas.triangles(square->second.plants);
        }
    }
    for (const Morph* each = owner()->firstSubmorph(); each != nullptr;
         each = each->nextSibling()) {
        if (const auto* trail = each->agency().find<Trail>()) trail->paintOn(canvas.inPlayground());
    }
}

void Lawn::describe(Fields& fields) {
    Morph::describe(fields);
    fields("seed", seed_);
}

Pond::Pond() {
    setName("pond");
    setShape({{-3.4, 0.1},
              {-2.9, -0.9},
              {-1.7, -1.6},
              {0.2, -1.9},
              {1.9, -1.6},
              {3, -0.8},
              {3.3, 0.2},
              {2.7, 1.2},
              {1.2, 1.8},
              {-0.9, 1.8},
              {-2.7, 1.2}});
    setHeight(0.2);
    agency().install<Solid>();
}

void Pond::paintGround(Canvas& canvas) const {
    canvas.scaled(1.06).fillSoft(shape(), palette::earth.brightened(0.8).withAlpha(0.9), 0.6);
    const Canvas water = canvas.on(GroundLayer::cover);
    water.scaled(0.97).fillSoft(shape(), palette::water.brightened(1.35), 0.15);
    water.scaled(0.62).fillSoft(shape(), palette::water.brightened(0.8), 0.9);
    Random random(id());
    for (int i = 0; i < 16; ++i) {
        const Vec2 at{random.between(-2.2, 2.2), random.between(-1.1, 1.1)};
        const double glint = Angle::turns(canvas.scene().time * 0.25 + random.unit()).sin();
        water.line(at - Vec2{0.12 + 0.1 * glint, 0}, at + Vec2{0.12 + 0.1 * glint, 0}, 0.035,
                   palette::cream.withAlpha(0.3 * glint));
    }
    for (const Vec2 at :
         {Vec2{-2, 0.3}, Vec2{-1.5, 0.8}, Vec2{-1.35, 0.15}, Vec2{1.9, -0.5}, Vec2{1.45, -0.9}}) {
        const double radius = random.between(0.17, 0.28);
        water.circle(at, radius, palette::moss.brightened(random.between(0.9, 1.15)));
        if (random.chance(0.5)) water.circle(at, 0.08, Color::hex(0xf4c6d8));
    }
}

// Only its reeds stand above the ground.
void Pond::drawOn(Canvas& canvas) const {
    Random random(id());
    for (int i = 0; i < 36; ++i) {
        const Vec2 bank = shape().vertices()[static_cast<std::size_t>(i % 4 * 3)];
        const Vec2 root =
            bank * 0.93 + Vec2{random.between(-0.45, 0.45), random.between(-0.25, 0.25)};
        const double sway = 0.05 * Angle::turns(canvas.scene().time * 0.4 + root.x).sin();
        const Vec2 top =
            root + Vec2{random.between(-0.12, 0.12) + sway, -random.between(0.4, 0.75)};
        canvas.line(root, top, 0.03, palette::sunnyGrass);
        if (i % 3 == 0) canvas.line(lerp(root, top, 0.7), top, 0.07, palette::bark);
    }
}

void Clearing::paintGround(Canvas& canvas) const {
    if (!canvas.sees({}, radii_.length() + 2)) return;
    Random random(id());
    for (int i = 0; i < 5; ++i) {
        const Vec2 at = Vec2::polar(Angle::turns(i / 5.0), 0.5);
        canvas.at({at.x * radii_.x, at.y * radii_.y})
            .fillSoft(blob(random, radii_.y * 0.45), palette::earth.withAlpha(0.4), 1);
    }
    for (int i = 0; paved_ && i < 13 * 9; ++i) {
        const int row = i / 13;
        const Vec2 at{(i % 13 - 6 + 0.5 * (row % 2)) * 0.72, (row - 4) * 0.62};
        const Vec2 half{random.between(0.27, 0.33), random.between(0.22, 0.28)};
        const Color color =
            palette::stone.mixed(palette::moss, random.between(0.1, 0.55)).brightened(0.85);
        const double reach = random.between(0.5, 1.15);
        if (Vec2{at.x / radii_.x, at.y / radii_.y}.length() < reach)
            canvas.on(GroundLayer::cover).fill(Rect{at - half, at + half}, color, 0.08);
    }
}

void Clearing::describe(Fields& fields) {
    Morph::describe(fields);
    fields("radii", radii_);
    fields("paved", paved_);
}
