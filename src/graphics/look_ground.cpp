// Paints a `LookGround`. Its detail is a function of the place in the playground, so patches that
// lie side by side look like one.

#include "graphics/look_data.hpp"

#include <errant/core/random.hpp>

namespace errant {
namespace {

// Below this many pixels to a cell, detail would be noise, and there would be too much of it.
constexpr double smallestCell = 7;

// Two parabolas, within 0.06 of the sine and far quicker. Adding 1.5 * 2^52 rounds a number.
double roughSine(double radians) {
    const double turns = radians * (std::numbers::inv_pi / 2);
    const double rest = turns - ((turns + 0x1.8p52) - 0x1.8p52);
    return 8 * rest * (1 - 2 * std::abs(rest));
}

class GroundPainter {
public:
    GroundPainter(const Canvas& own, const LookGround& ground)
        : ground_(ground), own_(own), field_(own.inPlayground()) {
        const auto axesOf = [](const Canvas& canvas) {
            return Transform{canvas.toPixels({}), canvas.toPixels({1, 0}) - canvas.toPixels({})};
        };
        toField_ = axesOf(own_).within(axesOf(field_));
    }

    struct Everywhere {};
    GroundPainter(const Canvas& field, const LookGround& ground, Everywhere /*tag*/)
        : ground_(ground), own_(field), field_(field), isEverywhere_(true) {}

    void paintSquare(Vec2 corner) const {
        forEachCell(Rect::sized(corner, {1, 1}),
                    [&](const Rect& cell, Random& random) { addDetail(cell, random); });
    }

    void paint() const {
        const bool showsDetail = field_.pixelsPerUnit() >= smallestCell;
        if (ground_.feather > 0) {
            own_.fillSoft(ground_.shape, baseColor(), ground_.feather / 2);
            if (showsDetail) fray();
        } else {
            own_.fill(ground_.shape, baseColor());
        }
        if (ground_.pattern == GroundPattern::plain || !showsDetail) return;
        const Rect bounds = toField_.bounds(ground_.shape.vertices());
        const double share = ground_.shape.area() * toField_.axis.lengthSquared() /
                             (bounds.size().x * bounds.size().y);
        const bool isMottled =
            share > 0.9999 && ground_.feather == 0 && ground_.pattern != GroundPattern::flagstones;
        const Rect area = bounds.cut(field_.visibleArea().grown(1));
        if (isMottled)
            forEachCell(area,
                        [&](const Rect& cell, Random& /*random*/) { mottle(cell.cut(bounds)); });
        forEachCell(area, [&](const Rect& cell, Random& random) { addDetail(cell, random); });
    }

private:
    template <class Visit>
    static void forEachCell(const Rect& area, const Visit& visit) {
        for (auto y = std::llround(std::floor(area.min.y)); static_cast<double>(y) < area.max.y;
             ++y) {
            for (auto x = std::llround(std::floor(area.min.x)); static_cast<double>(x) < area.max.x;
                 ++x) {
                Random random(1, x, y);
                visit(Rect::sized({static_cast<double>(x), static_cast<double>(y)}, {1, 1}),
                      random);
            }
        }
    }

    // Blots along the edges that are in view.
    void fray() const {
        static const ConvexPolygon blot = ConvexPolygon::regular(9, 1);
        const double spacing = std::max(0.2, ground_.feather);
        const Rect view = own_.visibleArea().grown(2 * spacing);
        for (Vec2 from = ground_.shape.vertices().back();
             const Vec2 to : ground_.shape.vertices()) {
            const double count = std::ceil(from.distanceTo(to) / spacing);
            const double nearest = (view.center() - from).dot((to - from).normalized()) / spacing;
            const double reach = std::min(view.size().length() / spacing, 2000.0);
            for (auto i = std::llround(std::max(0.0, nearest - reach));
                 static_cast<double>(i) < std::min(count, nearest + reach); ++i) {
                const Vec2 spot = lerp(from, to, (static_cast<double>(i) + 0.5) / count);
                if (!view.contains(spot)) continue;
                const double radius =
                    ground_.feather * (0.25 + 0.85 * patchiness(toField_.apply(spot) * 3));
                own_.at(spot).scaled(radius).fillSoft(blot, baseColor(), 0.45);
            }
            from = to;
        }
    }

    void mottle(const Rect& cell) const {
        const auto corner = [&](std::size_t i) {
            const Vec2 point = cell.corners().at(i);
            const double light = patchiness(point * 0.7);
            return Canvas::Corner{
                point,
                ground_.color.brightened(0.82 + 0.2 * light).mixed(accent(), 0.22 * light * light)};
        };
        field_.quad({corner(0), corner(1), corner(2), corner(3)});
    }

    [[nodiscard]] Color baseColor() const { return detail::groundColorUnder(ground_); }
    [[nodiscard]] bool covers(Vec2 point) const {
        return isEverywhere_ || ground_.shape.contains(toField_.unapply(point));
    }

    // From 0 to 1, changing over some four metres.
    static double patchiness(Vec2 point) {
        return 0.5 + 0.25 * roughSine(point.x * 0.9 + roughSine(point.y * 0.7) * 2) +
               0.25 * roughSine(point.y * 1.1 + roughSine(point.x * 0.5) * 2);
    }

    void addDetail(const Rect& cell, Random& random) const {
        if (ground_.pattern == GroundPattern::flagstones) return layStones(cell, random, 0);
        const int count = ground_.pattern == GroundPattern::ripples ? 2 : 5;
        for (int i = 0; i < count; ++i) {
            const Vec2 spot = cell.min + Vec2{random.unit(), random.unit()};
            Random own(random.bits());
            if (!covers(spot)) continue;
            if (ground_.pattern == GroundPattern::ripples) {
                addRipple(spot, own);
            } else if (own.chance(patchiness(spot))) {
                ground_.pattern == GroundPattern::pebbles ? addPebble(spot, own)
                                                          : addTuft(spot, own);
            } else if (ground_.pattern == GroundPattern::flowers &&
                       own.chance(2 * patchiness(spot * 0.37) - 1.25)) {
                addFlower(spot, own);
            }
        }
    }

    void layStones(const Rect& area, Random& random, int splits) const {
        if (splits < 2 && random.chance(splits == 0 ? 0.9 : 0.55)) {
            const bool across = splits == 0 ? random.chance(0.5) : area.size().x > area.size().y;
            const Vec2 cut = lerp(area.min, area.max, random.between(0.38, 0.62));
            layStones({area.min, across ? Vec2{cut.x, area.max.y} : Vec2{area.max.x, cut.y}},
                      random, splits + 1);
            layStones({across ? Vec2{cut.x, area.min.y} : Vec2{area.min.x, cut.y}, area.max},
                      random, splits + 1);
            return;
        }
        const double wear = patchiness(area.center());
        const Color color = ground_.color.mixed(accent(), wear * wear * random.between(0.3, 1))
                                .brightened(random.between(0.88, 1.1));
        // An octagon whose corners are chipped unevenly.
        const std::array corners = area.grown(-0.022).corners();
        std::array<Vec2, 8> rim;
        for (std::size_t i = 0; i < rim.size(); ++i) {
            const Vec2 corner = corners.at(i / 2);
            const Vec2 towards = corners.at((i / 2 + (i % 2 == 0 ? 3 : 1)) % 4) - corner;
            rim.at(i) = corner + towards.normalized() * random.between(0.03, 0.13);
        }
        if (!covers(area.center())) return;
        const Color lit = color.brightened(1.04);
        const Color shaded = color.brightened(0.95);
        std::array<Canvas::Corner, 18> mesh;
        for (std::size_t i = 0; i < mesh.size(); ++i) {
            const std::size_t vertex = i % 3 == 0 ? 0 : i / 3 + i % 3;
            mesh.at(i) = {rim.at(vertex), vertex < 4 ? lit : shaded};
        }
        field_.triangles(mesh);
    }

    void addTuft(Vec2 root, Random& random) const {
        const double size = random.between(0.14, 0.3);
        const Color foot = ground_.color.brightened(0.78);
        const Color tip = ground_.color.mixed(accent(), random.between(0.4, 1));
        std::array<Canvas::Corner, 9> blades;
        for (std::size_t i = 0; const double lean : {-1.0, 0.0, 1.0}) {
            const Vec2 at = root + Vec2{lean * 0.05, 0};
            const Vec2 top =
                at + Vec2{lean * 0.4 + random.between(-0.1, 0.3), 0.3 * std::abs(lean) - 1} * size;
            blades[i++] = {at - Vec2{0.035, 0}, foot};
            blades[i++] = {at + Vec2{0.035, 0}, foot};
            blades[i++] = {top, tip};
        }
        field_.triangles(blades);
    }

    void addFlower(Vec2 at, Random& random) const {
        const Color usual = Color::hex(patchiness(at * 0.11) > 0.5 ? 0xb29be0 : 0xf2cf5b);
        const double radius = random.between(0.04, 0.075);
        field_.circle(at, radius, random.chance(0.3) ? Color::hex(0xf3e6c8) : usual);
    }

    void addPebble(Vec2 at, Random& random) const {
        const double radius = random.between(0.025, 0.08);
        field_.circle(at + Vec2{0.02, 0.02}, radius, ground_.color.brightened(0.75));
        field_.circle(at, radius, ground_.color.mixed(accent(), random.between(0.3, 1)));
    }

    void addRipple(Vec2 at, Random& random) const {
        const double glint = Angle::turns(field_.scene().time * 0.25 + random.unit()).sin();
        const Vec2 half{0.1 + 0.09 * glint, 0};
        if (glint > 0) field_.line(at - half, at + half, 0.035, accent().withAlpha(0.6 * glint));
    }

    [[nodiscard]] Color accent() const {
        return ground_.accent.a > 0 ? ground_.accent : ground_.color.brightened(1.3);
    }

    const LookGround& ground_;
    Canvas own_;
    Canvas field_;
    Transform toField_;
    bool isEverywhere_ = false;
};

}  // namespace

void detail::paintLookGround(const Canvas& canvas, const LookGround& ground) {
    const Canvas placed = canvas.at(ground.at);
    const Canvas own = ground.height > 0 ? placed.raised(ground.height) : placed.on(ground.layer);
    if (own.sees({}, ground.shape.outerRadius() + 2 * ground.feather))
        GroundPainter(own, ground).paint();
}

void detail::paintGroundPattern(const Canvas& field, Vec2 corner, const LookGround& ground) {
    if (ground.pattern != GroundPattern::plain)
        GroundPainter(field, ground, GroundPainter::Everywhere{}).paintSquare(corner);
}

Color detail::groundColorUnder(const LookGround& ground) {
    return ground.pattern == GroundPattern::flagstones ? ground.color.brightened(0.62)
                                                       : ground.color;
}

}  // namespace errant
