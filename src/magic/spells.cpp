#include <fmt/format.h>
#include <errant/behavior/activities.hpp>
#include <errant/combat/borrowing.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/geometry/scatter.hpp>
#include <errant/magic/magic_area.hpp>
#include <errant/motion/footing.hpp>
#include <errant/motion/offer.hpp>
#include <errant/motion/passage.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>
#include <errant/playground/vitality.hpp>
#include <errant/senses/occlusion.hpp>
#include <errant/senses/player_view.hpp>

namespace errant {

namespace {

constexpr FieldRange spellSpans{.least = 0, .most = 1e6};

std::optional<std::size_t> areaTowards(const Sprite& caster, const Sprite& foe,
                                       std::span<const MandalaArea> areas) {
    return areaAt(areas, foe.place() - caster.place(), maxCoordinate);
}

bool isWallFor(const Sprite& other, const Sprite& body) {
    const HeightRange heights = body.heightRange();
    return Perception::isFixture(other) && Opacity::blocks(other) && Offer::of(other) == nullptr &&
           other.heightRange().overlaps(
               {heights.bottom + Footing::stepHeight, std::max(heights.top, heights.bottom + 0.6)});
}

}  // namespace

bool Blink::isFatal(const Sprite& caster, Vec2 place) {
    const Sprite& body = caster.carrier() != nullptr ? *caster.carrier() : caster;
    return std::ranges::any_of(caster.playground().space().solidsAround({place, place}),
                               [&](const Sprite* each) {
                                   return isWallFor(*each, body) &&
                                          each->shape().contains(each->placement().unapply(place));
                               });
}

void Blink::cast(const Casting& casting) const {
    Sprite& caster = casting.caster;
    Playground& playground = caster.playground();
    const Vec2 from = caster.place();
    // Of several areas, each by its size.
    double total = 0;
    const MandalaArea* area = &casting.areas.front();
    for (const MandalaArea& each : casting.areas.subspan(casting.areas.size() > 1 ? 0 : 1)) {
        total += each.outline.area();
        if (playground.random().chance(each.outline.area() / total)) area = &each;
    }
    const Vec2 landing = from + randomPointIn(area->outline, playground.random());
    playground.add<MagicArea>(casting, *area);
    playground.add<MagicArea>(casting, MandalaArea{ConvexPolygon::regular(6, 0.5), {}});

    Sprite& body = CollisionEngine::bodyOf(caster);
    const bool isDeath = isFatal(caster, landing);
    body.teleport(landing);
    if (isDeath) {
        const auto kill = [](Sprite& sprite) {
            auto* vitality = sprite.agency().find<Vitality>();
            vitality != nullptr ? vitality->die("solid rock") : sprite.remove();
        };
        kill(caster);
        // One who is spared is thrown back out.
        if (!caster.isRemoved()) return body.teleport(from);
        if (!body.isRemoved()) kill(body);
        return;
    }
    // That steps it out of whatever it only grazes.
    caster.agency().ensure<DeepLoop>().move({});
    if (auto* going = caster.agency().find<GoTo>()) going->discard();
    caster.agency().emit(Ported{from});
}

std::string Blink::inWords() const {
    return "lands you anywhere in the area; inside a wall, that is death";
}

std::string Blink::warningFor(const Sprite& caster, const MandalaArea& area) const {
    constexpr int samples = 50;
    const auto* view = caster.playground().agency().find<PlayerView>();
    int fatal = 0;
    int unknown = 0;
    Random random;
    for (int i = 0; i < samples; ++i) {
        const Vec2 place = caster.place() + randomPointIn(area.outline, random);
        if (view != nullptr && !view->remembersGround(place)) {
            ++unknown;
        } else if (isFatal(caster, place)) {
            ++fatal;
        }
    }
    if (unknown > 0)
        return fmt::format("{}% of it is rock, or ground that you have not seen",
                           100 * (fatal + unknown) / samples);
    return fatal > 0 ? fmt::format("{}% of it is rock", 100 * fatal / samples) : "";
}

std::optional<std::size_t> Blink::choose(const Sprite& caster, const Sprite& foe,
                                         std::span<const MandalaArea> areas) const {
    const Vec2 away = caster.place() - foe.place();
    if (away.length() > 2.5) return std::nullopt;
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const auto isFatalAt = [&](Vec2 offset) {
            return isFatal(caster, caster.place() + offset);
        };
        if ((!best || areas[i].middle.dot(away) > areas[*best].middle.dot(away)) &&
            !isFatalAt(areas[i].middle) &&
            std::ranges::none_of(areas[i].outline.vertices(), isFatalAt))
            best = i;
    }
    return best;
}

void Afflict::Traits::describe(Fields& fields) {
    fields("effects", effects);
    fields.require(!effects.empty(), R"(Afflict needs "effects")");
    fields("seconds", lasts, spellSpans);
    fields("interval", interval, spellSpans);
    fields("delay", delay, spellSpans);
    fields("whom", whom);
}

void Afflict::cast(const Casting& casting) const {
    std::vector<AfflictedArea*> laid;
    for (const MandalaArea& area : casting.areas) {
        auto& added = casting.caster.playground().add<AfflictedArea>(casting, area, traits_);
        for (AfflictedArea* earlier : laid) added.yieldTo(*earlier);
        laid.push_back(&added);
    }
}

std::optional<std::size_t> Afflict::choose(const Sprite& caster, const Sprite& foe,
                                           std::span<const MandalaArea> areas) const {
    if (traits_.whom != Whom::allies) return Spell::choose(caster, foe, areas);
    for (std::size_t i = 0; i < areas.size(); ++i) {
        for (const Sprite* each :
             caster.playground().space().inArea(PlacedShape{areas[i].outline, {caster.place()}})) {
            const HitPoints* life = HitPoints::of(*each);
            if (life != nullptr && life->share() < 0.7 &&
                (each == &caster || Factions::areAllies(caster, *each)))
                return i;
        }
    }
    return std::nullopt;
}

std::string Afflict::inWords() const {
    return traits_.lasts > Seconds() ? fmt::format("{}, over and over for {:g} s",
                                                   traits_.effects.inWords(), traits_.lasts.count())
                                     : traits_.effects.inWords();
}

void Ward::cast(const Casting& casting) const {
    for (const MandalaArea& area : casting.areas)
        casting.caster.playground().add<WardedArea>(casting, area, lasts_ * casting.power);
}

std::string Ward::inWords() const {
    return fmt::format("keeps out foes and their missiles for {:g} s", lasts_.count());
}

std::optional<std::size_t> Ward::choose(const Sprite& caster, const Sprite& foe,
                                        std::span<const MandalaArea> areas) const {
    return areaTowards(caster, foe, areas);
}

void Ward::describe(Fields& fields) { fields("seconds", lasts_, spellSpans); }

void Summon::cast(const Casting& casting) const {
    Sprite& caster = casting.caster;
    Playground& playground = caster.playground();
    for (const MandalaArea& area : casting.areas) {
        playground.add<MagicArea>(casting, area);
        const Vec2 place = caster.place() + randomPointIn(area.outline, playground.random());
        if (playground.space().castRay(caster.place(), place, [&](const Sprite& other) {
                return isWallFor(other, caster);
            }))
            continue;
        if (Sprite* creature =
                playground.trySpawn(creature_, place, {.heading = area.middle.angle()}))
            Borrowed::lend(*creature, caster, lasts_ * casting.power, true);
    }
}

std::string Summon::inWords() const {
    return fmt::format("calls up a servant for {:g} s", lasts_.count());
}

std::optional<std::size_t> Summon::choose(const Sprite& caster, const Sprite& foe,
                                          std::span<const MandalaArea> areas) const {
    return areaTowards(caster, foe, areas);
}

void Summon::describe(Fields& fields) {
    fields.require(fields("template", creature_), R"(Summon needs a "template")");
    fields("seconds", lasts_, spellSpans);
}

}  // namespace errant
