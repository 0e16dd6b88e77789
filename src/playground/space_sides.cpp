// The part of `Space` that finds the living, by the sides that they are on.
#include <errant/playground/playground.hpp>
#include <errant/playground/vitality.hpp>

#include <algorithm>

namespace errant {
namespace {

constexpr unsigned sideBits = 6;
constexpr std::uint64_t sideCount = 1U << sideBits;
// The numbers of sides. One that is unsorted has no factions of its own, or came after all the
// numbers were taken, and must be asked each time.
constexpr std::uint64_t lifeless = 0;
constexpr std::uint64_t unsorted = 1;
constexpr std::uint64_t firstSide = 2;

constexpr std::uint64_t bitOf(std::uint64_t side) { return std::uint64_t{1} << side; }

std::uint64_t sideIn(const SpatialIndex::Entry& entry) { return entry.order % sideCount; }

}  // namespace

std::uint64_t Space::sideOf(const Sprite& sprite) {
    if (!detail::isComponent(Vitality::column().cell(sprite.row()))) return lifeless;
    if (!detail::isComponent(Factions::column().cell(sprite.row()))) return unsorted;
    const Interned<Factions::Loyalties>& own = sprite.agency().get<Factions>().loyalties_;
    const auto found =
        std::ranges::find_if(sides_, [&](const Side& side) { return *side.loyalties == *own; });
    const std::uint64_t number = firstSide + static_cast<std::uint64_t>(found - sides_.begin());
    if (found != sides_.end()) return number;
    if (number == sideCount) return unsorted;

    Side& added = sides_.emplace_back(Side{.loyalties = own});
    for (std::uint64_t other = firstSide; Side& side : sides_) {
        for (const auto& [holds, mask] :
             {std::pair(own->isWith(*side.loyalties), &Side::allies),
              std::pair(own->isAgainst(*side.loyalties), &Side::foes)}) {
            if (!holds) continue;
            added.*mask |= bitOf(other);
            side.*mask |= bitOf(number);
        }
        ++other;
    }
    return number;
}

std::uint64_t Space::orderOf(const Sprite& sprite) {
    return sprite.id() << sideBits | sideOf(sprite);
}

void Space::updateSide(Sprite& sprite) {
    SpatialIndex::orderOf(static_cast<detail::AmongAll&>(sprite)) = orderOf(sprite);
}

const Space::Side* Space::knownSideOf(const Sprite& sprite) const {
    if (sprite.isRemoved() || sprite.playground_ == nullptr || &sprite.playground_->space() != this)
        return nullptr;
    const std::uint64_t side =
        SpatialIndex::orderOf(static_cast<const detail::AmongAll&>(sprite)) % sideCount;
    return side >= firstSide ? &sides_[side - firstSide] : nullptr;
}

SpriteList Space::livingAround(const Rect& area, const Sprite* spared) const {
    const Side* side = spared != nullptr ? knownSideOf(*spared) : nullptr;
    const std::uint64_t unwanted = bitOf(lifeless) | (side != nullptr ? side->allies : 0);
    const SpatialIndex::Matches matches = search(index_, area);
    std::size_t kept = 0;
    for (const SpatialIndex::Entry* entry : matches) {
        if ((unwanted & bitOf(sideIn(*entry))) != 0) continue;
        const Sprite& other = spriteOf(*entry);
        const bool isInDoubt = spared != nullptr && (side == nullptr || sideIn(*entry) == unsorted);
        if (&other != spared && !(isInDoubt && Factions::areAllies(*spared, other)))
            matches[kept++] = entry;
    }
    return oldestFirst<detail::AmongAll>(matches.first(kept));
}

Sprite* Space::nearestFoe(const Sprite& seeker, double range,
                          const std::function<bool(Sprite&)>& filter) const {
    struct Candidate {
        double distanceSquared;
        std::uint64_t order;
        Sprite* sprite;
    };
    const Side* side = knownSideOf(seeker);
    const std::uint64_t wanted = side != nullptr ? side->foes | bitOf(unsorted) : ~bitOf(lifeless);
    const Vec2 here = seeker.place();
    detail::PooledVector<Candidate> candidates;
    for (const SpatialIndex::Entry* entry :
         search(index_, Rect::around(here, checkedDistance(range, "the range of a search")))) {
        if ((wanted & bitOf(sideIn(*entry))) == 0) continue;
        const double distanceSquared = (entry->box.center() - here).lengthSquared();
        Sprite& other = spriteOf(*entry);
        const bool isInDoubt = side == nullptr || sideIn(*entry) == unsorted;
        if (distanceSquared <= range * range && &other != &seeker &&
            (!isInDoubt || Factions::areFoes(seeker, other)))
            candidates.push_back({distanceSquared, entry->order, &other});
    }
    for (std::size_t tries = 0; tries < mostFoesTried && !candidates.empty(); ++tries) {
        const auto nearest = std::ranges::min_element(candidates, {}, [](const Candidate& each) {
            return std::pair(each.distanceSquared, each.order);
        });
        Sprite* foe = std::exchange(*nearest, candidates.back()).sprite;
        candidates.pop_back();
        if (!filter || filter(*foe)) return foe;
    }
    return nullptr;
}

}  // namespace errant
