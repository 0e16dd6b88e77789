#include "regions/population.hpp"

#include "morphic/morph_access.hpp"
#include "regions/fingerprint.hpp"
#include "regions/gazetteer.hpp"

#include <errant/behavior/missions.hpp>
#include <errant/geometry/voronoi.hpp>
#include <errant/senses/player_view.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

constexpr std::size_t mostAwake = 100'000;

// Not by its turn among the others, which an edit of the content would change.
std::uint64_t keyOf(const Seedling& seedling, std::uint64_t seed) {
    const Vec2 millimetres = seedling.place * 1000;
    const double area = seedling.shape ? seedling.shape->area() : 0;
    return Random(Random(seed, seedling.id).bits() + static_cast<std::uint64_t>(area * 1000),
                  std::llround(millimetres.x), std::llround(millimetres.y))
        .bits();
}

}  // namespace

void Population::wakeAround(std::span<const Vec2> places, double urgent) {
    for (const Vec2 place : places) wakeWithin(survey_.whole(), place - map_.corner());
    std::vector<std::pair<double, std::uint64_t>> byDistance;
    for (const std::uint64_t key : census_.pending) {
        if (const auto found = census_.awake.find(key); found != census_.awake.end())
            byDistance.emplace_back(found->second.distanceTo(places), key);
    }
    std::ranges::sort(byDistance, std::greater<>());
    census_.pending.clear();
    for (const auto& [distance, key] : byDistance) census_.pending.push_back(key);
    for (; !byDistance.empty() && byDistance.back().first <= urgent; byDistance.pop_back()) {
        while (census_.pending.size() >= byDistance.size()) goOn(1);
    }
}

void Population::wakeWithin(const Region& region, Vec2 point) {
    const double near = map_.options().near;
    if (census_.awake.size() > mostAwake)
        throw Error(fmt::format(
            R"(a map can have {} regions awake; lower its "Near", or make their "size" more)",
            mostAwake));
    for (const Region* part : region.partsIn(Rect::around(point, near))) {
        if (distanceToOutline(part->outline(), point) > near) continue;
        part->isLeaf() ? static_cast<void>(wake(*part)) : wakeWithin(*part, point);
    }
}

AwakeRegion& Population::wake(const Region& region) {
    if (const auto found = census_.awake.find(region.key()); found != census_.awake.end())
        return found->second;
    AwakeRegion* above = region.parent() != &survey_.whole() ? &wake(*region.parent()) : nullptr;
    LocalPower& owner = above != nullptr && above->power.morph
                            ? dynamic_cast<LocalPower&>(*above->power.morph)
                            : map_;
    AwakeRegion woken{.power = raisePower(region, owner),
                      .parent = above != nullptr ? region.parent()->key() : 0,
                      .wokenAt = playground_.now()};
    if (above != nullptr) ++above->awakeParts;
    if (region.isLeaf()) {
        woken.outline = region.outlineFrom(map_.corner());
        census_.pending.push_back(region.key());
    }
    return census_.awake[region.key()] = std::move(woken);
}

Native Population::raisePower(const Region& region, LocalPower& owner) {
    Native native{.key = region.key()};
    if (const auto stored = census_.powers.find(region.key()); stored != census_.powers.end()) {
        for (const Handle<Morph>& each : stored->second.restore(owner)) native.morph = each;
        census_.powers.erase(stored);
        return native;
    }
    const EntityId first = playground_.nextId();
    LocalPower& power = Survey::makePower(region, owner);
    native.morph = power;
    native.birthplace = power.position();
    // One that has added anything is kept, or it would add that again.
    if (looseSince(first).empty()) native.fingerprint = fingerprintOf(power, playground_.types());
    return native;
}

std::vector<Morph*> Population::looseSince(EntityId first) const {
    std::vector<Morph*> found;
    for (EntityId id = first; id < playground_.nextId(); ++id) {
        Morph* morph = playground_.morphWithId(id);
        if (morph != nullptr && morph->owner() == &playground_) found.push_back(morph);
    }
    return found;
}

void Population::goOn(int budget) {
    while (budget > 0 && !census_.pending.empty()) {
        const std::uint64_t key = census_.pending.back();
        const auto found = census_.awake.find(key);
        if (found == census_.awake.end() || !found->second.isLeaf() ||
            (sow(key, budget) && bringBack(found->second, budget)))
            finish(key);
    }
}

// What it spawned may have woken others, so it need not be the last.
void Population::finish(std::uint64_t key) {
    std::vector<std::uint64_t>& pending = census_.pending;
    if (const auto found = std::ranges::find(pending.rbegin(), pending.rend(), key);
        found != pending.rend())
        pending.erase(std::prev(found.base()));
}

bool Population::sow(std::uint64_t key, int& budget) {
    AwakeRegion& awake = census_.awake.at(key);
    const Region& leaf = survey_.whole().leafAt(outlineCentroid(awake.outline) - map_.corner());
    // If it is another, the map has been cut another way since.
    if (leaf.key() != key) return true;
    const std::vector<Seedling>& seedlings = survey_.seedlingsIn(leaf);
    for (; awake.sown < seedlings.size() && budget > 0; --budget)
        raise(seedlings[awake.sown++], key);
    return awake.sown >= seedlings.size();
}

void Population::raise(const Seedling& seedling, std::uint64_t leafKey) {
    const std::uint64_t key = keyOf(seedling, survey_.whole().key());
    const EntityId first = playground_.nextId();
    const Handle<Sprite> hero(playground_.hero());
    try {
        const BorrowedChance chance(playground_, key);
        const int depth = Gazetteer::of(playground_).depthAt(map_.corner());
        Sprite* sprite =
            spawnNamed(playground_, seedling.id, seedling.place + map_.corner(),
                       {.heading = seedling.heading,
                        .scale = seedling.scale,
                        .level = map_.options().level || depth == 0 ? map_.options().level : depth,
                        .shape = seedling.shape});
        if (sprite != nullptr && seedling.finish) seedling.finish(*sprite);
    } catch (...) {
        playground_.reportFault(fmt::format(R"(a region could not make "{}" at ({:.0f}, {:.0f}))",
                                            seedling.id.text(), seedling.place.x,
                                            seedling.place.y));
    }
    // One spawn may make many, as that of a camp does. It is made whole, so that each of them is
    // what it was the last time, and those that are missing are then taken out.
    std::vector<Native> made;
    for (Morph* morph : looseSince(first)) {
        const std::uint64_t own = mixBits(key, morph->id() - first);
        if (census_.missing.contains(own)) {
            detail::MorphAccess::withdraw(*morph);
        } else {
            made.push_back({.morph = *morph, .key = own, .birthplace = morph->position()});
        }
    }
    // It may have come from here, and its double have taken its place before being taken out.
    if (hero && playground_.hero() == nullptr) playground_.setHero(*hero);
    for (Native& native : made) {
        // Or a herd would all set off, and search for their ways, in one tick.
        if (const auto* wander = native.morph.find<Wander>())
            interrupt<Wait>(wander->sprite(), toSeconds(static_cast<Tick>(60 + native.key % 120)));
        native.fingerprint = fingerprintOf(*native.morph, playground_.types());
        remind(*native.morph);
        census_.awake.at(leafKey).natives.push_back(native);
    }
}

bool Population::bringBack(const AwakeRegion& leaf, int& budget) {
    constexpr double slack = 0.01;
    const Rect bounds = Transform{}.bounds(leaf.outline).grown(slack);
    const Census::Square last = Census::squareOf(bounds.max);
    for (Census::Square first = Census::squareOf(bounds.min); first.first <= last.first;
         ++first.first) {
        for (auto square = census_.stashes.lower_bound(first);
             square != census_.stashes.end() &&
             square->first <= Census::Square(first.first, last.second);
             ++square) {
            std::vector<Census::PlacedStash>& stashes = square->second;
            const auto own = std::ranges::find_if(stashes, [&](const Census::PlacedStash& each) {
                return each.failedAt < leaf.wokenAt &&
                       distanceToOutline(leaf.outline, each.place) <= slack;
            });
            if (own == stashes.end()) continue;
            if (budget <= 0) return false;
            std::vector<Handle<Morph>> restored;
            try {
                restored = own->stash.restore(playground_);
            } catch (...) {
                own->failedAt = playground_.now();
                playground_.reportFault(
                    "what a region had kept could not be brought back, and stays kept");
                return false;
            }
            stashes.erase(own);
            if (stashes.empty()) census_.stashes.erase(square);
            for (const Handle<Morph>& each : restored) {
                if (each) remind(*each);
            }
            budget -= 1 + static_cast<int>(restored.size());
            return false;
        }
    }
    return true;
}

void Population::remind(Morph& arrival) const {
    auto* view = playground_.agency().find<PlayerView>();
    if (const auto* sprite = dynamic_cast<const Sprite*>(&arrival);
        view != nullptr && sprite != nullptr)
        view->recall(*sprite);
}

}  // namespace errant
