#include "ambience/surroundings.hpp"

#include "ambience/repertoire.hpp"

#include <errant/behavior/activity.hpp>
#include <errant/behavior/missions.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/combat/missions.hpp>
#include <errant/motion/footing.hpp>
#include <errant/motion/projectiles.hpp>
#include <errant/playground/components.hpp>
#include <errant/regions/local_power.hpp>
#include <errant/senses/sight.hpp>

namespace errant::ambience {
namespace {

/// Foes that are farther are no threat yet.
constexpr double reachOfThreat = 18;
constexpr std::size_t mostCreatures = 24;
constexpr std::size_t mostHums = 4;

using Candidates = detail::PooledVector<std::pair<double, const Sprite*>>;

void keepNearest(Candidates& candidates, std::size_t most) {
    const auto end =
        candidates.begin() + static_cast<std::ptrdiff_t>(std::min(most, candidates.size()));
    std::ranges::partial_sort(candidates, end, {}, [](const auto& each) {
        return std::pair(each.first, each.second->id());
    });
    candidates.erase(end, candidates.end());
}

// On whatever carries it, so that a ride takes no steps.
Vec2 footingOf(const Sprite& sprite) {
    const auto* footing = sprite.agency().find<Footing>();
    const Sprite* support = footing != nullptr ? footing->standingOn() : nullptr;
    return support != nullptr ? support->placement().unapply(sprite.place()) : sprite.position();
}

bool isOnFoot(const Sprite& sprite) {
    const Agency& agency = sprite.agency();
    const auto* footing = agency.find<Footing>();
    const bool isAloft = footing != nullptr ? footing->isFlying() || footing->isFalling()
                                            : sprite.heightRange().bottom > 0.3;
    return !isAloft && agency.find<DeepLoop>() != nullptr && agency.find<Activity>() != nullptr &&
           agency.find<FlyStraight>() == nullptr && agency.find<SweptLine>() == nullptr &&
           agency.find<StandingPlatform>() == nullptr;
}

// All that may take a step, be a threat or chatter.
bool isWorthFollowing(const Sprite& sprite) {
    const Agency& agency = sprite.agency();
    return sprite.isVisible() &&
           (agency.find<Activity>() != nullptr || agency.find<Factions>() != nullptr ||
            givenSpeechOf(sprite) != nullptr || ownSoundOf(sprite, "idle") != nullptr);
}

// Narrower, since an arrow has an activity too, and a trap may have a side.
bool chattersByNature(const Agency& agency) {
    return agency.find<Wander>() != nullptr ||
           (agency.find<Vitality>() != nullptr && agency.find<Factions>() != nullptr);
}

}  // namespace

void Surroundings::survey(const Ear& ear) {
    Candidates creatures;
    Candidates hums;
    for (const Sprite* each :
         ear.playground().space().around(Rect::around(ear.place(), Sounds::earshot))) {
        const double distance = ear.distanceTo(ear.spotOf(*each));
        if (const SoundEffect* hum = ownSoundOf(*each, "hum");
            hum != nullptr && distance < hum->range && hum->volume > 0 &&
            dynamic_cast<const LocalPower*>(each) == nullptr)
            hums.emplace_back(distance / hum->range, each);
        if (isWorthFollowing(*each)) creatures.emplace_back(distance, each);
    }
    keepNearest(hums, mostHums);
    detail::PooledVector<const Sprite*> humming;
    for (const auto& [distance, sprite] : hums) humming.push_back(sprite);
    hums_.choose(humming, ear);

    keepNearest(creatures, mostCreatures);
    const detail::PooledVector<Creature> before(creatures_.begin(), creatures_.end());
    creatures_.clear();
    for (const auto& [distance, sprite] : creatures) {
        const auto known = std::ranges::find(before, Handle(sprite), &Creature::sprite);
        creatures_.push_back(known != before.end() ? *known
                                                   : Creature{*sprite, footingOf(*sprite)});
    }
}

void Surroundings::walk(Creature& creature, const Ear& ear) {
    constexpr double jump = 2;
    const Sprite& sprite = *creature.sprite;
    const double moved =
        std::exchange(creature.last, footingOf(sprite)).distanceTo(footingOf(sprite));
    if (moved == 0 || moved > jump || !isOnFoot(sprite)) return;
    const double height = sprite.heightRange().top - sprite.heightRange().bottom;
    // A quick walker takes longer strides, and no more than four a second.
    const double stride = std::max(std::clamp(0.6 * height, 0.5, 1.6), Speed::of(sprite) / 4);
    creature.walked += moved;
    if (creature.walked < stride) return;
    creature.walked = std::fmod(creature.walked, stride);
    player_.play(
        {.name = "step", .source = &sprite, .loudness = std::clamp(height / 1.6, 0.2, 1.5)}, ear);
}

void Surroundings::chatter(const Sprite& sprite, const Ear& ear, Tick ticks) {
    const Agency& agency = sprite.agency();
    if (hushedFor_ > 0 || &sprite == ear.hero() || agency.find<Flee>() != nullptr) return;
    if (const auto* fight = agency.find<Fight>(); fight != nullptr && fight->quarry() != nullptr)
        return;
    // Most draws end here, before any voice is looked up.
    constexpr Seconds oftenest{0.5};
    if (!random_.chance(toSeconds(ticks) / oftenest)) return;
    const Speech* given = givenSpeechOf(sprite);
    if (given == nullptr && !chattersByNature(agency) && ownSoundOf(sprite, "idle") == nullptr)
        return;
    if (!random_.chance(oftenest / (given != nullptr ? given->every : Speech().every))) return;
    player_.play({"idle", &sprite}, ear);
    hushedFor_ = given != nullptr && given->every < 2s ? 0 : random_.integer(40, 120);
}

void Surroundings::follow(const Ear& ear, Tick ticks) {
    hushedFor_ -= ticks;
    for (Creature& each : creatures_) {
        if (!each.sprite) continue;
        walk(each, ear);
        chatter(*each.sprite, ear, ticks);
    }
}

// Each foe takes a share of the calm that is left. One that the hero knows nothing of takes none,
// so the music gives no ambush away.
double Surroundings::threat(const Ear& ear) const {
    const Sprite* hero = ear.hero();
    double calm = 1;
    for (const Creature& each : creatures_) {
        const Sprite* other = each.sprite.get();
        if (hero == nullptr || other == nullptr || other == hero) continue;
        const double farness = ear.distanceTo(other->place()) / reachOfThreat;
        if (farness > 1) continue;
        const auto* fight = other->agency().find<Fight>();
        const Sprite* quarry = fight != nullptr ? fight->quarry() : nullptr;
        if (quarry != nullptr && (quarry == hero || Factions::areAllies(*quarry, *hero))) {
            calm *= 0.5;
        } else if (Factions::areFoes(*hero, *other) && Sight::sees(*hero, *other)) {
            calm *= 0.75 + 0.2 * farness;
        }
    }
    if (const HitPoints* life = calm < 1 ? HitPoints::of(*hero) : nullptr)
        calm *= 0.3 + 0.7 * life->share();
    return 1 - calm;
}

}  // namespace errant::ambience
