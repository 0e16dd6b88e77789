#include <errant/motion/cartographer.hpp>
#include <errant/motion/footing.hpp>
#include <errant/motion/journey.hpp>
#include <errant/motion/responses.hpp>
#include <errant/navigation/nav_chart.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/playground_component.hpp>

#include <unordered_set>

namespace errant {
namespace {

// A corner that lay on a wall could be neither seen nor passed without rounding having a say.
void easeCorners(NavMesh& mesh, PointList& points) {
    constexpr double ease = 0.02;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const Vec2 outwards =
            (points[i] - points[i - 1]).normalized() + (points[i] - points[i + 1]).normalized();
        const Vec2 eased = points[i] + outwards.normalized() * ease;
        if (isInRange(eased) && mesh.roomAt(eased)) points[i] = eased;
    }
}

bool isBridge(const Sprite& sprite) {
    return sprite.agency().find<StandingPlatform>() != nullptr && !sprite.isSolid() &&
           sprite.heightRange().top <= Footing::stepHeight && !Cartographer::isLoose(sprite);
}

}  // namespace

struct Cartographer::Survey {
    explicit Survey(Playground& surveyed) : playground(surveyed) {
        playground.trackLandmarks(true);
        playground.forEachWithin([&](Morph& morph) {
            if (auto* sprite = dynamic_cast<Sprite*>(&morph)) note(sprite->id(), sprite);
        });
    }

    void catchUp() {
        if (!playground.hasLandmarkChanges()) return;
        for (const auto& [id, sprite] : playground.takeLandmarkChanges()) note(id, sprite.get());
    }

    void note(EntityId id, const Sprite* sprite) {
        const bool isHere =
            sprite != nullptr && sprite->id() == id && sprite->stage() == &playground;
        if (isHere && sprite->isSolid() && isLoose(*sprite)) {
            if (loose.insert(id).second) chart.erase(id);
            return;
        }
        loose.erase(id);
        std::optional<NavPatch> patch = isHere ? patchOf(*sprite) : std::nullopt;
        patch ? chart.set(id, *std::move(patch)) : chart.erase(id);
    }

    Playground& playground;
    NavChart chart;
    std::unordered_set<EntityId> loose;
};

Cartographer::Cartographer() = default;
Cartographer::Cartographer(Budget budget) : budget_(budget) {
    if (budget.eachTick < 1 || budget.eachPath < 1)
        throw Error("a cartographer's budgets must be above 0");
}
Cartographer::~Cartographer() = default;

Cartographer& Cartographer::of(Playground& playground) {
    auto* guide = playground.agency().find<Guide>();
    if (guide == nullptr) return playground.agency().install<Cartographer>();
    auto* own = typeid(*guide) == typeid(Cartographer) ? static_cast<Cartographer*>(guide)
                                                       : dynamic_cast<Cartographer*>(guide);
    if (own == nullptr)
        throw Error("this needs a Cartographer, but the playground has another kind of Guide");
    return *own;
}

NavProfile Cartographer::profileOf(const Sprite& sprite) {
    constexpr double skin = 2 * sweepMargin;
    // Rounded up to four binary places.
    constexpr std::uint64_t lowBits = (std::uint64_t{1} << 48U) - 1;
    const double radius = sprite.outerRadius() + skin;
    const HeightRange heights = CollisionEngine::heightsWithRider(sprite);
    NavProfile profile{std::min(NavChart::maxRadius,
                                std::bit_cast<double>(
                                    (std::bit_cast<std::uint64_t>(radius) + lowBits) & ~lowBits)),
                       heights.bottom, heights.top};
    if (const auto* footing = sprite.agency().find<Footing>()) {
        profile.usesBridges = !footing->isFlying();
        // From a bridge, the water on either side is still in its way.
        if (footing->standingOn() != nullptr && isBridge(*footing->standingOn()))
            profile.bottom = 0;
    }
    return profile;
}

std::optional<NavPatch> Cartographer::patchOf(const Sprite& sprite) {
    const auto* terrain = sprite.agency().find<TerrainCost>();
    const bool isTerrain = terrain != nullptr && &terrain->agency() == &sprite.agency();
    if (sprite.isSolid() ? isLoose(sprite) : !isTerrain && !isBridge(sprite)) return std::nullopt;

    const HeightRange heights = sprite.heightRange();
    const double cost = isTerrain ? terrain->cost() : 1;
    const bool isBlocked =
        sprite.isSolid() || (isTerrain && terrain->isShunned() && !isBridge(sprite));
    NavPatch patch{.outline = sprite.placedShape().corners(),
                   .cost = isBlocked ? NavPatch::blocked : cost,
                   .bottom = heights.bottom,
                   .top = heights.top,
                   .isBridge = isBridge(sprite)};
    // Paint has no height, and yet is walked in.
    if (!sprite.isSolid()) patch.top = std::max(patch.top, patch.bottom + 0.01);
    for (Vec2& corner : patch.outline)
        corner = {std::clamp(corner.x, -maxCoordinate, maxCoordinate),
                  std::clamp(corner.y, -maxCoordinate, maxCoordinate)};
    return patch;
}

bool Cartographer::isLoose(const Sprite& solid) {
    if (const auto* door = solid.agency().find<SwingDoor>();
        door != nullptr && door->opensAtATouch())
        return true;
    for (const Sprite* each = &solid; each != nullptr; each = each->carrier()) {
        if (each->agency().find<DeepLoop>() != nullptr) return true;
    }
    return false;
}

Cartographer::Survey& Cartographer::survey() {
    if (!survey_) {
        auto* playground = isInstalled() ? agency().host<Playground>() : nullptr;
        if (playground == nullptr)
            throw Error("a Cartographer must be installed in a playground's agency");
        survey_ = std::make_unique<Survey>(*playground);
    }
    survey_->catchUp();
    return *survey_;
}

const NavChart& Cartographer::chart() { return survey().chart; }
NavMesh& Cartographer::meshFor(const NavProfile& profile) {
    return survey().chart.meshFor(profile);
}
void Cartographer::forgetTiles(const std::function<bool(const Rect& tile)>& isUnwanted) {
    if (survey_) survey_->chart.forgetTiles(isUnwanted);
}
bool Cartographer::hasLooseSolids() { return !survey().loose.empty(); }

std::optional<NavPath> Cartographer::route(const Sprite& traveller, Vec2 goal,
                                           std::int64_t workLimit) {
    if (credit_ <= 0) return std::nullopt;
    NavMesh& mesh = meshFor(traveller);
    const auto* geography = agency().find<Geography>();
    Vec2 aim = geography != nullptr ? geography->horizonTowards(traveller.place(), goal) : goal;
    // Each tile on the way is meshed and kept, however empty, so a long way is taken in stages.
    constexpr double longestStage = 10'000;
    if (const Vec2 way = aim - traveller.place(); way.length() > longestStage)
        aim = traveller.place() + way.limited(longestStage);
    NavPath path =
        mesh.findPath(traveller.place(), aim, {.workLimit = std::min(workLimit, budget_.eachPath)});
    if (aim != goal) path.status = PathStatus::partial;
    easeCorners(mesh, path.points);
    constexpr std::int64_t workOfAnyPath = 4;
    credit_ -= path.work + workOfAnyPath;
    return path;
}

std::optional<NavPath> Cartographer::routeToAny(const Sprite& traveller,
                                                std::span<const Vec2> goals) {
    if (credit_ <= 0) return std::nullopt;
    std::optional<NavPath> best;
    const auto isComplete = [](const std::optional<NavPath>& path) {
        return path && path->status == PathStatus::complete;
    };
    for (const Vec2& goal : goals) {
        const double straight = traveller.place().distanceTo(goal);
        if (isComplete(best) && straight * 1.25 + 1 >= best->length()) continue;
        if (&goal != &goals.back() && !meshFor(traveller).isFree(goal)) continue;
        // Once begun it goes through them all, on credit.
        const std::int64_t before = std::exchange(credit_, 1);
        std::optional<NavPath> path = route(traveller, goal);
        credit_ += before - 1;
        if (!path || path->status == PathStatus::partial) return isComplete(best) ? best : path;
        if (!isComplete(best) || (isComplete(path) && path->length() < best->length()))
            best = std::move(path);
    }
    return best;
}

std::unique_ptr<GoTo> Cartographer::wayTo(const Destination& destination,
                                          GoTo::Options options) const {
    return create<Journey>(destination, options);
}

void Cartographer::step(Seconds /*dt*/) {
    credit_ = std::min<std::int64_t>(credit_, 0) + budget_.eachTick;
    if (survey_) survey_->catchUp();
}

void Cartographer::uninstalled(Component* /*successor*/) {
    if (survey_) survey_->playground.trackLandmarks(false);
    survey_.reset();
}

void Cartographer::describe(Fields& fields) {
    fields("eachTick", budget_.eachTick, {.least = 1});
    fields("eachPath", budget_.eachPath, {.least = 1});
    fields.internal("credit", credit_);
    if (fields.inContent()) throw Error("it belongs to a playground, and not to a sprite");
}

}  // namespace errant
