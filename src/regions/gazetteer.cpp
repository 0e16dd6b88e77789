#include "regions/gazetteer.hpp"

#include "regions/survey.hpp"

#include <errant/regions/portal.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

// Powers of two, and all at one exponent, so that a level is rounded alike in any square.
constexpr double squareSide = 0x1p17;
constexpr double firstSquare = 0x1p28 + squareSide;
constexpr std::size_t squaresInARow = 1024;
constexpr std::size_t mostKeepers = 128;
constexpr std::size_t mostLevels = squaresInARow * squaresInARow;

Vec2 middleOfSquare(std::size_t index) {
    const std::size_t row = index / squaresInARow;
    return Vec2{firstSquare, firstSquare} +
           Vec2{static_cast<double>(index % squaresInARow), static_cast<double>(row)} * squareSide;
}

}  // namespace

void Gazetteer::addMap(RegionMap& map) {
    std::erase(maps_, Handle<RegionMap>());
    if (has(map)) return;
    const auto younger = std::ranges::find_if(
        maps_, [&](const Handle<RegionMap>& each) { return each && each->id() > map.id(); });
    maps_.emplace(younger, map);
}

bool Gazetteer::has(const RegionMap& map) const {
    return std::ranges::any_of(maps_,
                               [&](const Handle<RegionMap>& each) { return each.get() == &map; });
}

std::vector<RegionMap*> Gazetteer::maps() const {
    std::vector<RegionMap*> all;
    for (const Handle<RegionMap>& each : maps_) {
        if (each) all.push_back(each.get());
    }
    return all;
}

RegionMap* Gazetteer::mapAt(Vec2 place) const {
    const auto found = std::ranges::find_if(
        maps_.rbegin(), maps_.rend(),
        [&](const Handle<RegionMap>& each) { return each && each->governs(place); });
    return found != maps_.rend() ? found->get() : nullptr;
}

Sprite* Gazetteer::powerAt(Vec2 place) const {
    LocalPower* best = mapAt(place);
    for (Morph* each = best != nullptr ? best->firstSubmorph() : nullptr; each != nullptr;) {
        auto* power = typeid(*each) == typeid(LocalPower) ? static_cast<LocalPower*>(each)
                                                          : dynamic_cast<LocalPower*>(each);
        const bool isWithin = power != nullptr && power->governs(place);
        if (isWithin) best = power;
        each = isWithin ? each->firstSubmorph() : each->nextSibling();
    }
    return best;
}

Vec2 Gazetteer::horizonTowards(Vec2 from, Vec2 goal) const {
    constexpr double stride = 32;
    constexpr int surely = 3;
    // No walk leads from one level to another.
    if (levelAt(from) != levelAt(goal)) return from;
    const Vec2 way = goal - from;
    const RegionMap* map = way.length() > 2 * surely * stride ? mapAt(from) : nullptr;
    for (int i = surely; map != nullptr && i * stride < way.length(); ++i) {
        const Vec2 place = from + way.limited(i * stride);
        if (!map->isAwakeAt(place)) return map->governs(place) ? place : goal;
    }
    return goal;
}

void Gazetteer::addKeeper(Sprite& keeper) {
    std::erase_if(keepers_, [&](const Handle<Sprite>& each) {
        return each.find<Important>() == nullptr || each.get() == &keeper;
    });
    keepers_.emplace_back(keeper);
}

detail::PooledVector<Vec2> Gazetteer::keepers() const {
    detail::PooledVector<Vec2> places;
    for (const Sprite* member : Retinue::membersIn(playground())) places.push_back(member->place());
    for (const Handle<Sprite>& each : keepers_) {
        if (const auto* important = each.find<Important>();
            important != nullptr && important->wakesRegions())
            places.push_back(each->place());
    }
    if (places.size() > mostKeepers)
        throw Error(fmt::format(
            R"(more than {} sprites are in the party or Important. Each wakes the ground about it, so a biome must not grow them; or set "wakesRegions" to false)",
            mostKeepers));
    return places;
}

const Gazetteer::Level* Gazetteer::levelAt(Vec2 place) const {
    const Vec2 square = (place - middleOfSquare(0)) / squareSide + Vec2{0.5, 0.5};
    if (!(square.x >= 0 && square.y >= 0 && square.x < squaresInARow && square.y < squaresInARow))
        return nullptr;
    const std::size_t index =
        static_cast<std::size_t>(square.y) * squaresInARow + static_cast<std::size_t>(square.x);
    return index < levels_.size() ? &levels_[index] : nullptr;
}

Vec2 Gazetteer::enterLevel(std::uint64_t key, const TemplateId& id, Vec2 from) {
    for (std::size_t i = indices_.size(); i < levels_.size(); ++i)
        indices_.emplace(levels_[i].key, i);
    if (const auto found = indices_.find(key); found != indices_.end()) {
        Level* known = &levels_[found->second];
        // Only from above, or two levels could each lead back to the other.
        if (depthAt(from) < known->depth) known->wayBack = from;
        return known->entrance;
    }
    if (levels_.size() == mostLevels)
        throw Error(fmt::format("a game can have {} levels", mostLevels));
    const std::size_t index = levels_.size();
    const Vec2 middle = middleOfSquare(index);
    levels_.push_back(
        {.key = key, .depth = depthAt(from) + 1, .entrance = middle, .wayBack = from});
    const EntityId first = playground().nextId();
    const BorrowedChance chance(playground(), key);
    spawnNamed(playground(), id, middle, {.level = levels_[index].depth});

    // At its way out, if that is there already; else where its map says.
    for (EntityId each = playground().nextId(); each-- > first;) {
        Morph* morph = playground().morphWithId(each);
        if (auto* map = dynamic_cast<RegionMap*>(morph)) {
            if (map->whole().size() > squareSide / 2)
                throw Error(fmt::format(
                    R"(the level "{}" needs an end: a generator, or a "Border" no more than {} m across)",
                    id.text(), squareSide / 2));
            levels_[index].entrance = map->entrance();
        }
        const auto* portal = morph != nullptr ? morph->agency().find<LevelPortal>() : nullptr;
        if (portal != nullptr && portal->leadsBack())
            return levels_[index].entrance = portal->sprite().place();
    }
    return levels_[index].entrance;
}

void Gazetteer::Level::describe(Fields& fields) {
    fields("key", key);
    fields("depth", depth);
    fields("entrance", entrance);
    fields("wayBack", wayBack);
}

void Gazetteer::describe(Fields& fields) {
    fields.internal("maps", maps_);
    fields.internal("keepers", keepers_);
    if (fields.internal("levels", levels_)) indices_.clear();
    fields.internal("arrival", arrival);
}

}  // namespace errant
