#include <errant/geometry/noise.hpp>
#include <errant/geometry/voronoi.hpp>
#include <errant/playground/components.hpp>
#include <errant/regions/plot.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

// No more than 6% of the radius in or out, as more could make it concave.
std::vector<Vec2> unevenDisc(Vec2 center, double radius) {
    const int sides = static_cast<int>(std::clamp(10 + 2 * radius, 12.0, 36.0));
    std::vector<Vec2> outline;
    for (int i = 0; radius > 0 && i < sides; ++i) {
        const Vec2 way = Vec2::polar(Angle::turns(1.0 * i / sides));
        outline.push_back(center +
                          way * (radius * (0.94 + 0.12 * smoothNoise(0, center + way * 1.4))));
    }
    return outline;
}

}  // namespace

std::optional<Seedling> Seedling::covering(TemplateId id, std::span<const Vec2> outline) {
    std::vector<Vec2> corners = convexHull(outline);
    if (outlineArea(corners) < 1e-3) return std::nullopt;
    const Vec2 middle = outlineCentroid(corners);
    std::vector<Vec2> distinct;
    for (Vec2 last = corners.back(); const Vec2 corner : corners) {
        if (std::exchange(last, corner).distanceTo(corner) > 1e-4)
            distinct.push_back(corner - middle);
    }
    return Seedling{.id = std::move(id), .place = middle, .shape = ConvexPolygon::hull(distinct)};
}

void Coat::embody(Sprite& body) const {
    body.setName(name);
    body.setVisible(false);
    // Low enough for anything to fly over.
    body.setHeight(0.05);
    Agency& agency = body.agency();
    if (isSolid) agency.install<Solid>();
    if (cost != 1) agency.install<TerrainCost>(cost);
    if (pace != 1) agency.install<Hindrance>(pace);
    if (hazard) agency.install<Hazard>(*hazard);
}

void Coat::describe(Fields& fields) {
    paint.describePaint(fields);
    fields("margin", margin, {.least = -100, .most = 100});
    fields("name", name);
    fields("solid", isSolid);
    fields("cost", cost, TerrainCost::costs);
    fields("pace", pace, Hindrance::paces);
    fields("hazard", hazard);
}

Plot::Plot(const Region& region) : region_(region) {}

void Plot::sow(Seedling seedling) {
    if (!seedling.id.empty() && region_.holds(seedling.place))
        seedlings_.push_back(std::move(seedling));
}

void Plot::keepIfNear(std::vector<Patch>& patches, std::span<const Vec2> outline,
                      const Coat* coat) const {
    if (outline.empty()) return;
    if (const Rect bounds = Transform{}.bounds(outline); bounds.touches(area()))
        patches.push_back({convexHull(outline), bounds, coat});
}

void Plot::claim(std::span<const Vec2> outline) { keepIfNear(claims_, outline, nullptr); }

void Plot::claim(Vec2 center, double radius) { claim(unevenDisc(center, radius / 0.94)); }

void Plot::mark(std::span<const Vec2> outline, Mark mark) {
    if (outline.empty() || !Transform{}.bounds(outline).touches(region_.bounds())) return;
    const std::optional<Seedling> piece = Seedling::covering({}, outline);
    if (!piece) return;
    mark.place = piece->place;
    mark.paint.shape = *piece->shape;
    marks_.push_back(std::move(mark));
}

void Plot::chart(std::span<const Vec2> outline, Color color) {
    mark(outline,
         {.place = {}, .paint = {.color = color}, .rank = INT32_MAX, .isOnlyCharted = true});
}

void Plot::lay(std::span<const Coat> coats,
               const std::function<std::vector<Vec2>(double)>& outlineWith, bool claims) {
    constexpr int stages = 4;
    const auto outer = std::ranges::max_element(coats, {}, &Coat::margin);
    for (int index = 0; const Coat& coat : coats) {
        const std::vector<Vec2> outline = outlineWith(coat.margin);
        mark(outline, {.place = {}, .paint = coat.paint, .rank = stages * index++ + stage_});
        if (coat.needsBridge() || coat.cost != 1) keepIfNear(bodies_, outline, &coat);
        if (claims && &coat == &*outer) claim(outline);
    }
}

void Plot::layDisc(std::span<const Coat> coats, Vec2 center, double radius, bool claims) {
    lay(coats, [&](double margin) { return unevenDisc(center, radius + margin); }, claims);
}

bool Plot::bridge(std::span<const Vec2> outline) {
    const std::vector<Vec2> deck = convexHull(outline);
    if (deck.size() < 3) return false;
    const Rect bounds = Transform{}.bounds(deck);
    const auto isUnder = [&](const Patch& body) {
        return body.coat->needsBridge() && body.bounds.touches(bounds) &&
               outlineArea(cutOutline(body.outline, deck)) > 1e-3;
    };
    if (std::ranges::none_of(bodies_, isUnder)) return false;
    for (Patch& body : std::exchange(bodies_, {})) {
        if (!isUnder(body)) {
            bodies_.push_back(std::move(body));
            continue;
        }
        for (const std::vector<Vec2>& piece : subtractOutline(body.outline, deck))
            keepIfNear(bodies_, piece, body.coat);
    }
    return true;
}

void Plot::addJunction(const Junction& junction) { junctions_.push_back(junction); }

const Plot* Plot::above() const {
    return region_.parent() != nullptr ? &region_.parent()->plot() : nullptr;
}

bool Plot::isFree(Vec2 center, double radius) const {
    return std::ranges::none_of(
               claims_, [&](const Patch& claim) { return claim.touches(center, radius); }) &&
           (above() == nullptr || above()->isFree(center, radius));
}

bool Plot::isWet(Vec2 center, double radius) const {
    return std::ranges::any_of(bodies_, [&](const Patch& body) {
        return body.coat->needsBridge() && body.touches(center, radius);
    });
}

void Plot::requireRoom(double radius, std::string_view what) const {
    if (2 * radius >= region_.size())
        throw Error(
            fmt::format(R"({} with a "radius" of {} m does not fit a region whose "size" is {} m)",
                        what, radius, region_.size()));
}

std::optional<Vec2> Plot::findRoom(double radius, Random& random) const {
    const std::vector<Vec2> inner = insetOutline(region_.outline(), radius);
    if (inner.size() < 3) return std::nullopt;
    const Rect bounds = Transform{}.bounds(inner);
    for (int tries = 0; tries < 24; ++tries) {
        const Vec2 place{random.between(bounds.min.x, bounds.max.x),
                         random.between(bounds.min.y, bounds.max.y)};
        if (distanceToOutline(inner, place) == 0 && isFree(place, radius)) return place;
    }
    return std::nullopt;
}

void Plot::gather(const Region& leaf, std::vector<Seedling>& seedlings) const {
    if (above() != nullptr) above()->gather(leaf, seedlings);
    // Each leaf has its own piece, so that no rule depends on a neighbour's being awake.
    for (const Patch& body : bodies_) {
        if (!body.bounds.touches(leaf.bounds())) continue;
        std::optional<Seedling> piece =
            Seedling::covering(Seedling::plain, cutOutline(body.outline, leaf.outline()));
        if (!piece) continue;
        piece->finish = [coat = body.coat](Sprite& sprite) {
            coat->embody(sprite);
        };
        seedlings.push_back(*std::move(piece));
    }
    for (const Seedling& each : seedlings_) {
        if (leaf.holds(each.place)) seedlings.push_back(each);
    }
}

}  // namespace errant
