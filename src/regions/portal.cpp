#include "regions/exploring.hpp"
#include "regions/gazetteer.hpp"

#include <errant/behavior/activities.hpp>
#include <errant/playground/components.hpp>
#include <errant/regions/portal.hpp>

namespace errant {
namespace {

Sprite& outermostOf(Sprite& sprite) {
    return sprite.carrier() != nullptr ? outermostOf(*sprite.carrier()) : sprite;
}

}  // namespace

int LevelPortal::depthAt(const Playground& playground, Vec2 place) {
    const auto* gazetteer = playground.agency().find<Gazetteer>();
    return gazetteer != nullptr ? gazetteer->depthAt(place) : 0;
}

Vec2 LevelPortal::wayTowards(const Playground& playground, Vec2 from, Vec2 goal) {
    const auto* gazetteer = playground.agency().find<Gazetteer>();
    if (gazetteer == nullptr) return goal;
    const Gazetteer::Level* own = gazetteer->levelAt(from);
    // Each way back leads to a level that is less deep, unless the save was tampered with.
    for (int left = gazetteer->depthAt(goal); left > 0 && gazetteer->levelAt(goal) != own; --left) {
        const Gazetteer::Level* level = gazetteer->levelAt(goal);
        if (level == nullptr) break;
        goal = level->wayBack;
    }
    return own == nullptr || gazetteer->levelAt(goal) == own ? goal : own->entrance;
}

void LevelPortal::explore() { Explorer(playground()).explore(*this); }

std::optional<Vec2> LevelPortal::destination() {
    if (options_.at) return options_.at;
    Gazetteer& gazetteer = Gazetteer::of(playground());
    const Vec2 here = sprite().place();
    const Gazetteer::Level* level = gazetteer.levelAt(here);
    if (leadsBack()) return level != nullptr ? std::optional(level->wayBack) : std::nullopt;

    if (key_) return gazetteer.enterLevel(*key_, options_.to, here);
    std::uint64_t key = Random(playground().seed(), options_.to).bits();
    if (!options_.isShared) {
        // From the level's entrance, since where a level lies depends on the order of visits.
        const Vec2 where = (level != nullptr ? here - level->entrance : here) * 10;
        key = Random(key + (level != nullptr ? level->key : 0), std::llround(where.x),
                     std::llround(where.y))
                  .bits();
    }
    key_ = key;
    return gazetteer.enterLevel(key, options_.to, here);
}

bool LevelPortal::send(Sprite& traveller) {
    const std::optional<Vec2> goal = destination();
    if (!goal) return false;
    Playground& own = playground();
    Gazetteer& gazetteer = Gazetteer::of(own);
    const bool isHero = own.hero() != nullptr && own.hero()->isWithin(outermostOf(traveller));
    const SpriteList travellers = isHero ? Retinue::membersIn(own) : SpriteList{&traveller};
    const Ported ported{sprite().place()};
    for (Sprite* each : travellers) {
        outermostOf(*each).teleport(*goal);
        // Its way there is of no use now.
        if (auto* going = each->agency().find<GoTo>()) going->discard();
    }
    if (isHero) {
        gazetteer.arrival = goal;
        own.setHero(*own.hero());
        // A new level is not yet among the gazetteer's maps.
        for (Morph* each : own.submorphs()) {
            if (auto* map = dynamic_cast<RegionMap*>(each)) map->step({});
        }
    }
    own.cue({"travel", &traveller, &sprite()});
    for (Sprite* each : travellers) each->agency().emit(ported);
    return true;
}

void LevelPortal::installed() {
    constexpr double dear = 12;
    if (options_.isAutomatic && agency().find<TerrainCost>() == nullptr)
        agency().install<TerrainCost>(dear);
}

void LevelPortal::step(Seconds /*dt*/) {
    Sprite* hero = playground().hero();
    if (hero == nullptr || !options_.isAutomatic) return;
    const Sprite& own = sprite();
    const Sprite& body = outermostOf(*hero);
    const auto covers = [&](Vec2 place) {
        // Not its very edge, along which a path may run.
        return own.shape().contains(own.placement().unapply(place) * 1.1);
    };
    const bool isOn =
        covers(body.place()) && body.heightRange().bottom <= own.heightRange().top + 0.01;
    auto* gazetteer = playground().agency().find<Gazetteer>();
    if (gazetteer != nullptr && gazetteer->arrival && covers(*gazetteer->arrival)) {
        if (!isOn) gazetteer->arrival.reset();
    } else if (isOn) {
        send(*hero);
    }
}

void LevelPortal::describe(Fields& fields) {
    fields("to", options_.to);
    fields("shared", options_.isShared);
    fields("at", options_.at, {.least = -maxCoordinate, .most = maxCoordinate});
    fields("automatic", options_.isAutomatic);
    fields.internal("key", key_);
    fields.require(options_.to.empty() || !options_.at,
                   R"(a Portal has "to" or "at", and not both)");
}

}  // namespace errant
