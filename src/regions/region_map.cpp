#include "morphic/morph_access.hpp"
#include "regions/faults.hpp"
#include "regions/gazetteer.hpp"
#include "regions/map_painting.hpp"
#include "regions/population.hpp"
#include "regions/suspension.hpp"
#include "regions/ways.hpp"

#include <errant/regions/biome.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

constexpr FieldRange nearRange{.least = 1, .most = 1000};
/// Which regions are near is worked out again once a keeper has moved this far.
constexpr double keeperStride = 2;

std::string faultOf(const RegionMap::Options& options) {
    if (!(options.near >= nearRange.least && options.near <= nearRange.most &&
          options.far >= options.near + 2 * keeperStride && options.far <= 10 * nearRange.most))
        return fmt::format(
            R"("Near" must be from 1 to 1000, and "Far" from 4 more to 10000, not {} and {})",
            options.near, options.far);
    if (options.spawnsEachTick < 1)
        return fmt::format(R"("SpawnsEachTick" must be at least 1, not {})",
                           options.spawnsEachTick);
    return {};
}

}  // namespace

RegionMap::RegionMap() : RegionMap(Options()) {}

RegionMap::RegionMap(Options options)
    : options_(std::move(options)), census_(std::make_unique<Census>()) {
    refuseFault(faultOf(options_));
}

RegionMap::~RegionMap() = default;

RegionMap* RegionMap::at(const Playground& playground, Vec2 place) {
    const auto* gazetteer = playground.agency().find<Gazetteer>();
    return gazetteer != nullptr ? gazetteer->mapAt(place) : nullptr;
}

RegionMap& RegionMap::grow(std::string kind) {
    std::vector<std::string> kinds = agency().ensure<Growth>().kinds();
    kinds.push_back(std::move(kind));
    agency().install<Growth>(std::move(kinds));
    return *this;
}

std::uint64_t RegionMap::worldSeed() const {
    const auto* gazetteer = playground().agency().find<Gazetteer>();
    const Gazetteer::Level* level = gazetteer != nullptr ? gazetteer->levelAt(corner()) : nullptr;
    return Random(
               (level != nullptr ? level->key : playground().seed()) + Random(options_.seed).bits(),
               "map")
        .bits();
}

Survey& RegionMap::survey() const {
    if (!survey_ || !survey_->isCurrent()) survey_ = std::make_unique<Survey>(*this);
    return *survey_;
}

const Region& RegionMap::whole() const { return survey().whole(); }

const Region* RegionMap::regionAt(Vec2 place) const {
    const Region& all = whole();
    return isInRange(place) && all.holds(place - corner()) ? &all.leafAt(place - corner())
                                                           : nullptr;
}

Vec2 RegionMap::entrance() const { return survey().entrance() + corner(); }

bool RegionMap::isAwakeAt(Vec2 place) const {
    const Region* leaf = regionAt(place);
    return leaf != nullptr && census_->awake.contains(leaf->key());
}

Groundwork& RegionMap::groundworkFor(const Feature& feature) const {
    if (&feature.agency() != &agency()) throw Error("that feature is not one of this map's own");
    return survey().groundworkFor(feature);
}

void RegionMap::open() {
    if (corner_) return;
    setOutline(whole().outlineFrom(place()));
    corner_ = place();
    Gazetteer::of(playground()).addMap(*this);
    if (options_.hero.empty() || playground().hero() != nullptr) return;
    if (Sprite* hero = spawnNamed(playground(), options_.hero, entrance(), {}))
        playground().setHero(*hero);
}

// One that code has added is still to get its components.
void RegionMap::justAdded() {
    if (!templateId().empty() && !options_.hero.empty()) open();
}

void RegionMap::justRemoved() {
    for (auto& [key, power] : census_->powers) power.discard(playground());
    for (auto& [square, stashes] : census_->stashes) {
        for (Census::PlacedStash& each : stashes) each.stash.discard(playground());
    }
}

void RegionMap::populate() {
    open();
    Population(*this).wakeAround(Gazetteer::of(playground()).keepers(), maxCoordinate);
}

void RegionMap::populateAround(Vec2 place) {
    requireInRange(place, "the place to populate");
    open();
    Population(*this).wakeAround(std::array{place}, options_.near);
    census_->hasRegionsToSuspend = true;
}

void RegionMap::step(Seconds /*dt*/) {
    open();
    Census& census = *census_;
    const detail::PooledVector<Vec2> keepers = Gazetteer::of(playground()).keepers();
    const auto isNear = [&](Vec2 place) {
        return !outline().empty() && distanceToOutline(outline(), place) <= options_.near;
    };
    // With no keeper at all, as when the hero has died, the world stays as it is.
    if (keepers.empty() || (census.awake.empty() && std::ranges::none_of(keepers, isNear))) return;

    if (census.awake.empty() ||
        !std::ranges::equal(keepers, census.keepers, [](Vec2 now, Vec2 before) {
            return now.distanceTo(before) < keeperStride;
        })) {
        survey().trim();
        census.keepers.assign_range(keepers);
        Population(*this).wakeAround(keepers, options_.near / 2);
        census.hasRegionsToSuspend = std::ranges::any_of(census.awake, [&](const auto& each) {
            return each.second.isLeaf() && each.second.distanceTo(keepers) > options_.far;
        });
    }
    // Never both in one tick.
    if (playground().now() % (census.hasRegionsToSuspend ? 4 : 2 * ticksPerSecond) == 0) {
        Suspension(*this, keepers).run();
        if (census.awake.empty()) survey_.reset();
    } else if (!census.pending.empty()) {
        Population(*this).goOn(options_.spawnsEachTick);
    } else {
        prepareWays(playground(), census, options_.near);
    }
}

RegionMap::Tally RegionMap::tally() const {
    Tally tally{.regionsToPopulate = census_->pending.size(),
                .changed = census_->missing.size(),
                .storedBytes = census_->missing.size() * sizeof(std::uint64_t)};
    for (const auto& [key, region] : census_->awake)
        tally.awakeRegions += region.isLeaf() ? 1U : 0U;
    for (const auto& [key, power] : census_->powers) tally.storedBytes += power.bytes();
    for (const auto& [square, stashes] : census_->stashes) {
        for (const Census::PlacedStash& each : stashes) tally.storedBytes += each.stash.bytes();
    }
    return tally;
}

std::vector<Morph*> RegionMap::natives() const {
    std::vector<Morph*> all;
    for (const auto& [key, region] : census_->awake) {
        for (const Native& native : region.natives) {
            if (native.morph && native.morph->owner() == &playground())
                all.push_back(native.morph.get());
        }
    }
    return all;
}

void RegionMap::clear() {
    const Deferral deferral;
    std::set<const Morph*> spared{playground().hero()};
    // A copy's handles lead to the natives of its original.
    if (const auto* gazetteer = playground().agency().find<Gazetteer>();
        gazetteer != nullptr && !gazetteer->has(*this)) {
        for (const RegionMap* other : gazetteer->maps()) {
            if (other->corner_ == corner_) spared.insert_range(other->natives());
        }
    }
    for (Morph* native : natives()) {
        if (!spared.contains(native)) detail::MorphAccess::withdraw(*native);
    }
    for (Morph* power : submorphs()) {
        if (detail::isKindOf<LocalPower>(*power)) detail::MorphAccess::withdraw(*power);
    }
    for (auto& [key, power] : census_->powers) power.discard(playground());
    for (auto& [square, stashes] : census_->stashes) {
        for (Census::PlacedStash& each : stashes) each.stash.restore(playground());
    }
    *census_ = {};
    survey_.reset();
    corner_.reset();
    setOutline({});
}

void RegionMap::setBorder(const ConvexPolygon& border) {
    options_.border = border;
    survey_.reset();
}

void RegionMap::paintGround(Canvas& canvas) const {
    const Canvas ground = canvas.inPlayground();
    if (corner_ && !reach_.touches(ground.visibleArea())) return;
    Survey& current = survey();
    current.trim();
    MapPainter(current, corner(), *census_, ground).paintGround();
}

void RegionMap::drawChart(const Canvas& canvas) const {
    MapPainter(survey(), corner(), *census_, canvas).drawChart();
}

void RegionMap::describe(Fields& fields) {
    LocalPower::describe(fields);
    fields("border", options_.border);
    fields("near", options_.near);
    fields("far", options_.far);
    fields("seed", options_.seed);
    fields("level", options_.level);
    fields("hero", options_.hero);
    fields("spawnsEachTick", options_.spawnsEachTick);
    if (fields.inContent()) {
        reportFault(fields, faultOf(options_));
    } else if (fields.loading()) {
        refuseFault(faultOf(options_));
    }
    if (fields.internal("corner", corner_) && corner_)
        requireInRange(*corner_, "the corner of a map");
    fields.internal("census", *census_);
}

}  // namespace errant
