#include "regions/survey.hpp"

#include "regions/fingerprint.hpp"
#include "regions/sowing.hpp"

#include <errant/core/types.hpp>
#include <errant/regions/region_map.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

// Null if the content has a template of that id.
std::unique_ptr<Described> instantiateNamed(const Playground& playground, std::string_view id) {
    if (id == Seedling::plain) return create<Sprite>();
    const TypeDefinition* definition = playground.types().find(id);
    if (playground.content() && (definition == nullptr || playground.content()->has(id)))
        return nullptr;
    if (definition == nullptr)
        throw Error(fmt::format(
            R"("{}" is no template, as there is no content, and no defined class)", id));
    return detail::instantiate(*definition);
}

template <class T>
std::unique_ptr<T> takeAs(std::unique_ptr<Described>& made) {
    return std::unique_ptr<T>(
        dynamic_cast<T*>(made.get()) != nullptr ? static_cast<T*>(made.release()) : nullptr);
}

std::vector<const Feature*> featuresOf(const LocalPower& power) {
    std::vector<const Feature*> features;
    for (const Component* each : power.agency().components()) {
        if (const auto* feature = dynamic_cast<const Feature*>(each)) features.push_back(feature);
    }
    return features;
}

}  // namespace

Sprite* spawnNamed(Playground& playground, std::string_view id, Vec2 position,
                   const SpawnOptions& options) {
    std::unique_ptr<Described> made = instantiateNamed(playground, id);
    if (!made) return playground.trySpawn(id, position, options);
    std::unique_ptr<Sprite> sprite = takeAs<Sprite>(made);
    if (!sprite) detail::refuseClass(*made, typeid(Sprite));
    if (options.shape) sprite->setShape(*options.shape);
    sprite->setScale(sprite->scale() * options.scale);
    sprite->setPose(position, sprite->heading() + options.heading);
    return &static_cast<Sprite&>(playground.adopt(std::move(sprite)));
}

Survey::Survey(const RegionMap& map)
    : map_(map),
      fingerprint_(fingerprintOfMap()),
      nursery_(map.playground().seed()),
      whole_(*this, map.worldSeed()) {
    nursery_.setTypes(map.playground().types());
    nursery_.setContent(map.playground().content());
    whole_.setOutline(borderOfMap());
    whole_.takePower(map);
}

std::vector<Vec2> Survey::borderOfMap() {
    if (const auto& border = map_.options().border)
        return {border->vertices().begin(), border->vertices().end()};
    std::optional<Rect> extent;
    for (const Feature* feature : featuresOf(map_)) {
        if (const std::optional<Rect> own = feature->extent(groundworkFor(*feature)))
            extent = extent.value_or(*own).joined(*own);
    }
    const std::array corners = extent.value_or(Rect::around({}, RegionMap::endless)).corners();
    return {corners.begin(), corners.end()};
}

std::uint64_t Survey::fingerprintOfMap() const {
    std::uint64_t sum = 0;
    for (Component* each : map_.agency().components()) {
        // By address too, since the regions refer to them.
        if (detail::isKindOf<PlaceComponent>(*each))
            sum = mixBits(sum + std::bit_cast<std::uintptr_t>(each),
                          fingerprintOf(*each, map_.playground().types()));
    }
    return sum;
}

bool Survey::isCurrent() const {
    return nursery_.content() == map_.playground().content() && whole_.key() == map_.worldSeed() &&
           fingerprint_ == fingerprintOfMap();
}

Groundwork& Survey::groundworkFor(const Feature& feature) {
    auto found = groundworks_.find(&feature);
    if (found == groundworks_.end())
        found =
            groundworks_
                .emplace(&feature, Random(whole_.key(), nursery_.types().nameOf(feature)).bits())
                .first;
    return found->second;
}

const std::vector<Seedling>& Survey::seedlingsIn(const Region& leaf) {
    if (lastSown_ != leaf.key()) seedlings_ = seedlingsOf(leaf);
    lastSown_ = leaf.key();
    requireFewEnough(leaf.size(), seedlings_.size(), *leaf.parent());
    return seedlings_;
}

Vec2 Survey::entrance() {
    for (const Feature* feature : featuresOf(map_)) {
        if (const std::optional<Vec2> own = feature->entrance(groundworkFor(*feature))) return *own;
    }
    // Outwards in a spiral, to ground that no feature has claimed.
    for (int i = 0; i < 2000; ++i) {
        const Vec2 place = whole_.center() + Vec2::polar(Angle::turns(i * 0.382), 2 * std::sqrt(i));
        if (whole_.holds(place) && whole_.leafAt(place).plot().isFree(place, 1)) return place;
    }
    return whole_.center();
}

LocalPower& Survey::makePower(const Region& region, LocalPower& owner) {
    Playground& playground = owner.playground();
    const BorrowedChance chance(playground, region.survey_.whole_.key() + region.key() % lucks);
    const Vec2 corner = region.survey_.map_.corner();
    const Vec2 position = owner.placement().unapply(region.center() + corner);
    owner.outlineOfNext_ = region.outlineFrom(corner);

    const std::string& id = region.powerId_;
    std::unique_ptr<Described> made =
        id.empty() ? create<LocalPower>() : instantiateNamed(playground, id);
    if (auto* spawned =
            made ? nullptr : playground.trySpawn<LocalPower>(id, position, {.owner = &owner}))
        return *spawned;
    std::unique_ptr<LocalPower> power = takeAs<LocalPower>(made);
    std::unique_ptr<Component> component = takeAs<Component>(made);
    if (made)
        throw Error(fmt::format(R"("{}" is neither a kind of LocalPower nor a component)", id));
    if (!power) power = create<LocalPower>();
    power->setPosition(position);
    auto& added = static_cast<LocalPower&>(owner.adopt(std::move(power)));
    if (component) added.agency().adopt(std::move(component));
    return added;
}

void Survey::requireFewEnough(double size, std::size_t each, const Region& within) const {
    constexpr double mostRegions = 20'000;
    constexpr double mostThings = 500'000;
    const double near = map_.options().near;
    const double out = std::min(near, within.size()) / size + 0.5;
    const double regions = std::numbers::pi * out * out;
    if (regions > mostRegions)
        throw Error(fmt::format(
            R"(a "Near" of {} would wake some {:.0f} regions whose "size" is {}; the limit is {})",
            near, regions, size, mostRegions));
    if (const double things = regions * static_cast<double>(each); things > mostThings)
        throw Error(fmt::format(
            R"(a "Near" of {} would hold some {:.0f} things at this "density"; the limit is {})",
            near, things, mostThings));
}

const LocalPower& Survey::pristinePower(const Region& region) {
    const LocalPower*& known = pristine_[{region.powerId_, region.key() % lucks}];
    if (known == nullptr) known = &makePower(region, cradle_);
    return *known;
}

std::unique_ptr<Plot> Survey::planPlot(const Region& region) {
    auto plot = std::make_unique<Plot>(region);
    // One that is vast leaves its features to those within it, so that no plot is.
    const auto isVast = [](const Region* each) {
        return each != nullptr &&
               (each->parent() == nullptr || each->size() > Subdivision::largestLeaf);
    };
    if (isVast(&region) || region.outline().empty()) return plot;
    std::vector<const Feature*> features = featuresOf(region.power());
    for (const Region* above = region.parent(); isVast(above); above = above->parent()) {
        const std::vector<const Feature*> more = featuresOf(above->power());
        features.insert(features.begin(), more.begin(), more.end());
    }
    std::ranges::stable_sort(features, {}, &Feature::stage);
    for (const Feature* feature : features) {
        plot->stage_ = static_cast<int>(feature->stage());
        feature->plan(*plot, groundworkFor(*feature));
    }
    return plot;
}

void Survey::trim() {
    constexpr std::size_t spare = 32;
    const auto visit = [](this const auto& self, const Region& region,
                          bool forgets) -> std::size_t {
        if (forgets)
            std::erase_if(region.parts_, [](const auto& each) {
                return !std::exchange(each.second->wasUsed_, false);
            });
        std::size_t count = region.parts_.size();
        for (const auto& [cell, part] : region.parts_)
            count += part->isLeaf() ? 0 : self(*part, forgets);
        return count;
    };
    if (visit(whole_, false) <= partsAfterTrim_ + partsAfterTrim_ / 2 + spare) return;
    partsAfterTrim_ = visit(whole_, true);
    for (TurfMemo& memo : turfMemos_) memo.forget();
}

TurfMemo& Survey::turfMemoFor(Vec2 corner, double step) {
    auto* const found =
        std::find_if(turfMemos_.begin(), turfMemos_.end() - 1,
                     [&](const TurfMemo& each) { return each.isFor(corner, step); });
    std::rotate(turfMemos_.begin(), found, found + 1);
    return turfMemos_.front();
}

}  // namespace errant
