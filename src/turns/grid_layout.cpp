#include "turns/grid_layout.hpp"

#include <errant/geometry/voronoi.hpp>
#include <errant/motion/offer.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>

namespace errant::turns {
namespace {

struct Offered {
    Sprite* thing;
    std::string verb;
    /// Where the character would best stand.
    Vec2 approach;
};

class Layout {
public:
    Layout(Sprite& character, const KnownGround& ground, const GridShape& shape)
        : character_(character),
          body_(CollisionEngine::bodyOf(character)),
          ground_(ground),
          shape_(shape) {
        findOffers();
    }

    // Lloyd's relaxation, on cells that are cut to the ground. The first sites stay where they are.
    [[nodiscard]] std::vector<Vec2> relaxed(std::span<const Vec2> seeds) const {
        constexpr int rounds = 2;
        std::vector<Vec2> sites{body_.place()};
        const auto add = [&](Vec2 site, double apart) {
            if (std::ranges::none_of(sites, [&](Vec2 other) {
                    return (other - site).lengthSquared() < apart * apart;
                }))
                sites.push_back(site);
        };
        for (const Offered& each : offers_) add(each.approach, shape_.cellSize / 2);
        const std::size_t pinned = sites.size();
        for (const Vec2 seed : seeds) {
            if (const std::optional<Vec2> site = ground_.footingNear(seed, 0.6 * shape_.cellSize))
                add(*site, shape_.cellSize / 2);
        }
        for (int round = 0; round < rounds; ++round) {
            const std::vector<std::vector<Vec2>> cells = voronoiCells(sites, shape_.cellSize);
            for (std::size_t i = pinned; i < sites.size(); ++i) {
                // Those beyond the rim only hold the rest in.
                if (sites[i].distanceTo(body_.place()) > shape_.radius + shape_.cellSize / 2)
                    continue;
                if (const std::vector<Vec2> cell = ground_.fit(cells[i], sites[i]); !cell.empty())
                    sites[i] = ground_.footingNear(outlineCentroid(cell), shape_.cellSize / 2)
                                   .value_or(sites[i]);
            }
        }
        return sites;
    }

    [[nodiscard]] TurnGrid gridOf(std::span<const Vec2> sites) const {
        const Vec2 here = body_.place();
        const std::vector<std::vector<Vec2>> outlines = voronoiCells(sites, shape_.cellSize);
        const auto own = static_cast<std::size_t>(
            std::ranges::min_element(sites, {}, [&](Vec2 site) { return site.distanceTo(here); }) -
            sites.begin());
        TurnGrid grid{.shape = shape_};
        grid.cells.push_back({.outline = ownOutline(outlines[own]), .route = {here}});
        for (std::size_t i = 0; i < sites.size(); ++i) {
            if (i == own || sites[i].distanceTo(here) > shape_.radius) continue;
            if (std::optional<GridCell> cell = cellOf(sites[i], outlines[i]))
                grid.cells.push_back(*std::move(cell));
        }
        placeTargets(grid);
        for (const Offered& each : offers_) place(each, grid);
        return grid;
    }

private:
    static std::optional<ConvexPolygon> polygonOf(std::span<const Vec2> outline, double leastArea) {
        constexpr double shortestEdge = 2e-3;
        std::vector<Vec2> corners;
        for (const Vec2 corner : outline) {
            if (isInRange(corner) && corners.size() < ConvexPolygon::maxVertices &&
                (corners.empty() || std::min(corner.distanceTo(corners.back()),
                                             corner.distanceTo(corners.front())) > shortestEdge))
                corners.push_back(corner);
        }
        return outlineArea(corners) >= leastArea ? std::optional(ConvexPolygon::hull(corners))
                                                 : std::nullopt;
    }

    // One that is blind or boxed in still has the ground under its feet.
    [[nodiscard]] ConvexPolygon ownOutline(const std::vector<Vec2>& whole) const {
        if (const auto fitted = polygonOf(ground_.fit(whole, body_.place()), 1e-3)) return *fitted;
        const ConvexPolygon feet =
            ConvexPolygon::regular(8, std::max(0.05, body_.outerRadius() / 2)).moved(body_.place());
        std::vector<Vec2> part(feet.vertices().begin(), feet.vertices().end());
        for (std::size_t i = 0; i < whole.size(); ++i)
            part = clipOutline(part, whole[i],
                               (whole[i] - whole[(i + 1) % whole.size()]).perpendicular());
        return polygonOf(part, 1e-5).value_or(feet);
    }

    [[nodiscard]] std::optional<GridCell> cellOf(Vec2 site, const std::vector<Vec2>& whole) const {
        constexpr std::int64_t work = 2000;
        const std::optional<Vec2> stand = ground_.footingNear(site, 0.45 * shape_.cellSize);
        if (!stand || Speed::of(character_) < leastSpeed) return std::nullopt;
        const auto outline =
            polygonOf(ground_.fit(whole, *stand), 0.15 * shape_.cellSize * shape_.cellSize);
        if (!outline || !outline->contains(*stand)) return std::nullopt;
        NavPath path = ground_.mesh().findPath(body_.place(), *stand,
                                               {.workLimit = work, .settlesForNearest = false});
        const double length = path.length();
        if (path.status != PathStatus::complete || length > shape_.radius ||
            !ground_.knowsAllOf(path.points))
            return std::nullopt;
        const double pace = shape_.paceFor(length);
        return GridCell{.outline = *outline,
                        .route = path.points,
                        .pace = pace,
                        .isRun = shape_.isRun(length),
                        .duration = timeToWalk(character_, length, pace)};
    }

    void findOffers() {
        const Vec2 here = body_.place();
        for (Sprite* thing :
             body_.playground().space().around(Rect::around(here, shape_.radius + Offer::reach))) {
            const Offer* offer = Offer::of(*thing);
            if (offer == nullptr || offer->isTakenAtOnce() || thing->carrier() != nullptr ||
                thing == &body_)
                continue;
            const HeightRange own = character_.heightRange();
            if (!thing->heightRange().overlaps(
                    {body_.heightRange().bottom - Offer::reach, own.top + Offer::reach}))
                continue;
            const PointList outline = thing->placedShape().corners();
            const Vec2 edge = nearestOnOutline(outline, here);
            const Viewpoint face{edge + (here - edge).limited(1e-4), Viewpoint::of(*thing).height};
            if (!Sight::sees(character_, *thing) &&
                !(Perception::isFixture(*thing) && Sight::sees(character_, face)))
                continue;
            const Vec2 spot = thing->isSolid()
                                  ? edge + (here - edge).limited(1.1 * body_.outerRadius() + 0.1)
                                  : thing->place();
            std::string verb = offer->verbFor(character_, *thing);
            if (const std::optional<Vec2> approach = ground_.footingNear(spot, Offer::reach);
                approach && !verb.empty())
                offers_.push_back({thing, std::move(verb), *approach});
        }
    }

    // An offer that is taken at once is in the cell where its thing stands.
    void placeTargets(TurnGrid& grid) const {
        const Vec2 here = body_.place();
        for (Sprite* thing : body_.playground().space().livingAround(
                 Rect::around(here, Sight::optionsOf(character_).range), &character_)) {
            const Offer* offer = Offer::of(*thing);
            if (offer == nullptr || !offer->isTakenAtOnce() || thing->isWithin(body_) ||
                !Sight::sees(character_, *thing))
                continue;
            std::string verb = offer->verbFor(character_, *thing);
            if (verb.empty()) continue;
            GridCell* cell = freeCellNear(thing->place(), grid);
            if (cell == nullptr && offer->isInRange(character_, *thing))
                cell = addRemoteCell(thing->place(), grid);
            if (cell == nullptr) continue;
            cell->thing = *thing;
            cell->verb = std::move(verb);
        }
    }

    GridCell* freeCellNear(Vec2 place, TurnGrid& grid) const {
        GridCell* best = nullptr;
        double least = 1.2 * shape_.cellSize;
        for (GridCell& cell : std::span(grid.cells).subspan(1)) {
            const double apart = cell.site().distanceTo(place);
            if (cell.thing || apart >= least) continue;
            best = &cell;
            least = apart;
        }
        return best;
    }

    GridCell* addRemoteCell(Vec2 place, TurnGrid& grid) const {
        double radius = 0.6 * shape_.cellSize;
        for (const GridCell& cell : grid.cells)
            radius = std::min(radius, distanceToOutline(cell.outline.vertices(), place));
        if (radius < 0.05) return nullptr;
        return &grid.cells.emplace_back(
            GridCell{.outline = ConvexPolygon::regular(6, radius).moved(place),
                     .route = {body_.place()},
                     .isRemote = true});
    }

    void place(const Offered& offered, TurnGrid& grid) const {
        GridCell* best = nullptr;
        for (GridCell& cell : grid.cells) {
            const double apart = cell.site().distanceTo(offered.approach);
            if (!cell.thing &&
                (best == nullptr || apart < best->site().distanceTo(offered.approach)) &&
                shapeDistance(offered.thing->placedShape(), cell.site()) <=
                    body_.outerRadius() + Offer::reach &&
                ground_.mesh().isClear(offered.approach, cell.site()))
                best = &cell;
        }
        if (best == nullptr) return;
        best->thing = *offered.thing;
        best->verb = offered.verb;
    }

    const Sprite& character_;
    const Sprite& body_;
    const KnownGround& ground_;
    const GridShape& shape_;
    std::vector<Offered> offers_;
};

}  // namespace

Seconds timeToWalk(const Sprite& character, double length, double pace) {
    const double stride = std::max(1e-6, Speed::of(character) * pace * tickLength.count());
    return toSeconds(static_cast<Tick>(std::ceil(length / stride + 1e-6)));
}

TurnGrid layOutGrid(Sprite& character, const KnownGround& ground, const GridShape& shape,
                    std::vector<Vec2> sites, bool isRelaxed) {
    const Layout layout(character, ground, shape);
    std::erase_if(sites, [](Vec2 site) { return !isInRange(site); });
    const Vec2 here = CollisionEngine::bodyOf(character).place();
    if (isRelaxed) {
        sites = layout.relaxed(sites);
    } else if (std::ranges::none_of(sites, [&](Vec2 site) {
                   return site.distanceTo(here) < 0.9 * shape.cellSize;
               })) {
        sites.push_back(here);
    }
    return layout.gridOf(sites);
}

}  // namespace errant::turns
