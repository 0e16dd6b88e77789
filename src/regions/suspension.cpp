#include "regions/suspension.hpp"

#include "morphic/morph_access.hpp"
#include "regions/fingerprint.hpp"
#include "regions/gazetteer.hpp"

#include <errant/motion/cartographer.hpp>

namespace errant {

void Suspension::run() {
    const std::vector<AwakeRegion> left = takeLeftLeaves();
    for (const AwakeRegion& leaf : left) sortNatives(leaf);
    gatherStrays();
    if (!left.empty() || !leavers_.empty()) followLinks();
    putAway();
    for (const AwakeRegion& leaf : left) putAwayPower(leaf);

    auto* cartographer = playground_.agency().find<Cartographer>();
    if (cartographer == nullptr || left.empty()) return;
    const Rect own = whole_.bounds().moved(map_.corner());
    cartographer->forgetTiles([&](const Rect& tile) {
        return tile.touches(own) && std::ranges::none_of(keepers_, [&](Vec2 place) {
                   return tile.grown(2 * map_.options().far).contains(place);
               });
    });
}

std::vector<AwakeRegion> Suspension::takeLeftLeaves() {
    constexpr std::size_t enough = 128;
    std::vector<AwakeRegion> left;
    std::size_t work = 0;
    census_.hasRegionsToSuspend = false;
    for (auto each = census_.awake.begin(); each != census_.awake.end();) {
        const bool isLeft =
            each->second.isLeaf() && each->second.distanceTo(keepers_) > map_.options().far;
        census_.hasRegionsToSuspend = census_.hasRegionsToSuspend || (isLeft && work >= enough);
        if (!isLeft || work >= enough) {
            ++each;
            continue;
        }
        work += 1 + each->second.natives.size();
        std::erase(census_.pending, each->first);
        left.push_back(std::move(each->second));
        each = census_.awake.erase(each);
    }
    return left;
}

bool Suspension::isNearAKeeper(const Morph& morph) const {
    const double reach = map_.options().near;
    return std::ranges::any_of(keepers_, [&](Vec2 place) {
        return (place - morph.position()).lengthSquared() <= reach * reach;
    });
}

bool Suspension::mustStay(Morph& morph) const {
    bool stays = false;
    morph.forEachWithin([&](const Morph& each) {
        stays = stays || each.agency().find<Important>() != nullptr ||
                detail::isKindOf<LocalPower>(each);
    });
    return stays || isNearAKeeper(morph);
}

const Region* Suspension::sleepingLeafAt(Vec2 place) const {
    const Vec2 point = place - map_.corner();
    if (!whole_.holds(point)) return nullptr;
    const Region& leaf = whole_.leafAt(point);
    return census_.awake.contains(leaf.key()) ? nullptr : &leaf;
}

void Suspension::addLeaver(Leaver leaver) {
    leaver.morph->forEachWithin(
        [&](const Morph& each) { leaverOf_.emplace(&each, leavers_.size()); });
    leavers_.push_back(std::move(leaver));
}

void Suspension::sortNatives(const AwakeRegion& leaf) {
    for (const Native& native : leaf.natives) {
        Morph* morph = native.morph.get();
        if (morph == nullptr || morph->owner() != &playground_ || mustStay(*morph) ||
            !native.isAsMade(playground_.types())) {
            census_.missing.insert(native.key);
            continue;
        }
        addLeaver({.morph = morph, .nativeKey = native.key});
    }
}

Native* Suspension::nativeOf(const Entity& morph) {
    if (!natives_) {
        natives_.emplace();
        for (RegionMap* map : Gazetteer::of(playground_).maps()) {
            for (auto& [key, region] : map->census_->awake) {
                natives_->emplace(region.power.morph.get(), &region.power);
                for (Native& native : region.natives)
                    natives_->emplace(native.morph.get(), &native);
            }
        }
    }
    const auto found = natives_->find(&morph);
    return found != natives_->end() ? found->second : nullptr;
}

void Suspension::gatherStrays() {
    // Most morphs have not left the spot where they were made, and go when their region does.
    detail::PooledVector<EntityId> rooted;
    for (const auto& [key, region] : census_.awake) {
        for (const Native& native : region.natives) {
            if (native.morph && native.morph->position() == native.birthplace)
                rooted.push_back(native.morph->id());
        }
    }
    std::ranges::sort(rooted);
    for (Morph* morph = playground_.firstSubmorph(); morph != nullptr;
         morph = morph->nextSibling()) {
        if (isNearAKeeper(*morph) || std::ranges::binary_search(rooted, morph->id()) ||
            leaverOf_.contains(morph))
            continue;
        const auto* sprite = dynamic_cast<const Sprite*>(morph);
        // One that is huge would be missed before its own region woke.
        if (sprite == nullptr || sprite->outerRadius() > map_.options().near / 2 ||
            sleepingLeafAt(sprite->place()) == nullptr || mustStay(*morph))
            continue;
        if (const Native* native = nativeOf(*morph);
            native != nullptr && native->isAsMade(playground_.types()))
            continue;
        addLeaver({.morph = morph});
    }
}

// One that is made again is another morph, to which no handle leads. So it is kept if there is a
// handle between it and anything that is not dropped with it, bar one of its own to the hero.
void Suspension::followLinks() {
    std::vector<std::size_t> kept;
    std::optional<std::size_t> holder;
    const std::function<void(Entity&)> note = [&](Entity& target) {
        const auto found = leaverOf_.find(&target);
        if (found != leaverOf_.end() || detail::isKindOf<LocalPower>(target))
            linked_.insert(target.id());
        if (found == leaverOf_.end()) {
            if (holder && &target != playground_.hero()) kept.push_back(*holder);
        } else if (holder) {
            leavers_[*holder].linked.push_back(found->second);
            leavers_[found->second].linked.push_back(*holder);
        } else {
            kept.push_back(found->second);
        }
    };
    forEachLinkFrom(playground_, note);
    for (Morph* each = playground_.firstSubmorph(); each != nullptr; each = each->nextSibling()) {
        const auto found = leaverOf_.find(each);
        holder = found != leaverOf_.end() ? std::optional(found->second) : std::nullopt;
        if (holder && !leavers_[*holder].nativeKey) kept.push_back(*holder);
        forEachLinkFrom(*each, note);
    }
    while (!kept.empty()) {
        Leaver& leaver = leavers_[kept.back()];
        kept.pop_back();
        if (leaver.nativeKey)
            census_.missing.insert(*std::exchange(leaver.nativeKey, std::nullopt));
        kept.append_range(std::exchange(leaver.linked, {}));
    }
}

Stash Suspension::stash(std::span<Morph* const> morphs) {
    // What they lead to must still be the same morph when they are back.
    for (Morph* morph : morphs) {
        forEachLinkFrom(*morph, [&](Entity& target) {
            const auto* each = dynamic_cast<const Morph*>(&target);
            for (; each != nullptr && each != &playground_; each = each->owner()) {
                Native* native = nativeOf(*each);
                if (native == nullptr) continue;
                native->fingerprint = 0;
                break;
            }
        });
    }
    return Stash(morphs, linked_);
}

void Suspension::store(std::span<Morph* const> morphs) {
    Morph& first = *morphs.front();
    try {
        Census::PlacedStash placed{first.position(), stash(morphs)};
        census_.stashes[Census::squareOf(placed.place)].push_back(std::move(placed));
    } catch (...) {
        if (morphs.size() == 1) {
            playground_.reportFault(cppName(typeid(first)) + " cannot be suspended, and so stays");
            first.agency().install<Important>(false);
            return;
        }
        for (Morph* const& each : morphs) store({&each, 1});
    }
}

void Suspension::putAway() {
    const auto most = static_cast<std::size_t>(std::max(64, map_.options().spawnsEachTick));
    std::map<std::uint64_t, std::vector<Morph*>> byLeaf;
    for (const Leaver& leaver : leavers_) {
        if (leaver.nativeKey) continue;
        const Region* leaf = sleepingLeafAt(leaver.morph->position());
        if (leaf != nullptr && detail::isKindOf<Sprite>(*leaver.morph))
            byLeaf[leaf->key()].push_back(leaver.morph);
    }
    for (const Leaver& leaver : leavers_) {
        if (leaver.nativeKey) detail::MorphAccess::withdraw(*leaver.morph);
    }
    for (const auto& [key, morphs] : byLeaf) {
        // In lots, each of which comes back in a tick of its own.
        for (std::span<Morph* const> rest = morphs; !rest.empty();) {
            const std::span lot = rest.first(std::min(most, rest.size()));
            store(lot);
            rest = rest.subspan(lot.size());
        }
    }
}

void Suspension::putAwayPower(const AwakeRegion& region) {
    if (Morph* power = region.power.morph.get()) {
        if (linked_.contains(power->id()) || !region.power.isAsMade(playground_.types())) {
            census_.powers.insert_or_assign(region.power.key, stash(std::array{power}));
        } else {
            detail::MorphAccess::withdraw(*power);
        }
    }
    const auto above = census_.awake.find(region.parent);
    if (above == census_.awake.end() || --above->second.awakeParts > 0) return;
    natives_.reset();
    putAwayPower(census_.awake.extract(above).mapped());
}

}  // namespace errant
