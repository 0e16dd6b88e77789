#include <errant/combat/chronicle.hpp>
#include <errant/combat/equipment.hpp>
#include <errant/combat/missions.hpp>
#include <errant/content/slots.hpp>
#include <errant/magic/ability.hpp>
#include <errant/magic/local_magic.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>
#include <errant/playground/playground_component.hpp>
#include <errant/playground/timed_component.hpp>

namespace errant {

std::optional<std::size_t> Spell::choose(const Sprite& caster, const Sprite& foe,
                                         std::span<const MandalaArea> areas) const {
    return areaAt(areas, foe.place() - caster.place());
}

double Ability::sizeAt(Tick now) const {
    return usedAt_ ? std::max(1.0, size_ - traits_.decay * toSeconds(now - *usedAt_).count()) : 1;
}

Seconds Ability::cooldownLeftAt(Tick now) const {
    return usedAt_ ? toSeconds(std::max<Tick>(0, *usedAt_ + toTicks(traits_.cooldown) - now))
                   : Seconds();
}

MandalaShaping Ability::shapingFor(const Sprite& caster) const {
    MandalaShaping shaping{.size = sizeAt(caster.playground().now())};
    if (const LocalMagic* local = LocalMagic::at(caster.playground(), caster.place()))
        local->shape(shaping);
    return shaping;
}

std::vector<MandalaArea> Ability::areasFor(const Sprite& caster) const {
    // A warp keeps its form within a square of this side, so that it can be aimed.
    constexpr double patch = 4;
    const Playground& playground = caster.playground();
    const Vec2 here = caster.place();
    const auto isForbidden = [&](Vec2 place) {
        return !isInRange(place) ||
               LocalMagic::moodAt(playground, place) == LocalMagic::Mood::forbids;
    };
    if (isForbidden(here)) return {};
    Random luck(playground.seed(), std::llround(here.x / patch), std::llround(here.y / patch));
    std::vector<MandalaArea> areas =
        traits_.mandala.areas(caster.placement().axis.angle(), shapingFor(caster), luck.bits());
    std::erase_if(areas, [&](const MandalaArea& each) { return isForbidden(here + each.middle); });
    return areas;
}

std::vector<std::size_t> Ability::covered(std::span<const MandalaArea> areas,
                                          std::size_t chosen) const {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < areas.size() && chosen < areas.size(); ++i) {
        if (i == chosen || traits_.covers == Covers::all ||
            (traits_.covers == Covers::ring && areas[i].ring == areas[chosen].ring))
            indices.push_back(i);
    }
    return indices;
}

std::string_view Ability::hindranceFor(const Sprite& caster) const {
    if (LocalMagic::moodAt(caster.playground(), caster.place()) == LocalMagic::Mood::forbids)
        return "This place forbids magic.";
    if (caster.agency().find<Stunned>() != nullptr) return "You are stunned.";
    return cooldownLeftAt(caster.playground().now()) > Seconds() ? "It is not ready yet." : "";
}

bool Ability::cast(Sprite& caster, std::size_t area) {
    const std::vector<MandalaArea> areas = areasFor(caster);
    if (!spell_ || area >= areas.size() || !hindranceFor(caster).empty()) return false;
    std::vector<MandalaArea> chosen;
    for (const std::size_t index : covered(areas, area)) chosen.push_back(areas[index]);

    const Deferral deferral;
    const MandalaShaping shaping = shapingFor(caster);
    size_ = std::clamp(sizeAt(caster.playground().now()) + traits_.growth * shaping.growth, 1.0,
                       std::max(1.0, traits_.largest));
    usedAt_ = caster.playground().now();
    Chronicle::tell(caster.playground(), {"{subject} {cast|casts} {detail}.", &caster, nullptr, 0,
                                          traits_.name, News::Tone::notable});
    caster.playground().cue({.name = "cast", .source = &caster, .detail = traits_.name});
    spell_->cast({caster, chosen, traits_.color, shaping.power});
    return true;
}

bool Ability::castAt(Sprite& caster, Vec2 point) {
    const std::optional<std::size_t> area = areaAt(areasFor(caster), point - caster.place());
    return area && cast(caster, *area);
}

void Ability::describe(Fields& fields) {
    constexpr FieldRange sizes{.least = 1, .most = 100};
    fields("name", traits_.name);
    fields.require(!traits_.name.empty(), R"(an Ability needs a "name")");
    fields("spell", spell_);
    fields.require(spell_ != nullptr, R"(an Ability needs a "spell")");
    fields.require(fields("mandala", traits_.mandala), R"(an Ability needs a "mandala")");
    fields("covers", traits_.covers);
    fields("color", traits_.color);
    fields("cooldown", traits_.cooldown, {.least = 0, .most = 1e6});
    fields("growth", traits_.growth, {.least = 0, .most = 100});
    fields("decay", traits_.decay, {.least = 0, .most = 100});
    fields("largest", traits_.largest, sizes);
    fields.internal("size", size_);
    if (fields.internal("usedAt", usedAt_) && usedAt_)
        usedAt_ = std::clamp<Tick>(*usedAt_, 0, Tick{1} << 53U);
}

template <class Visit>
void Abilities::forEachOf(Sprite& caster, const Visit& visit) {
    const auto visitThoseOf = [&](Sprite* bearer) {
        if (auto* own = Handle<Sprite>(bearer).find<Abilities>()) {
            for (Ability& each : own->abilities_) visit(Held{bearer, &each});
        }
    };
    visitThoseOf(&caster);
    if (const auto* slots = caster.agency().find<Slots>()) {
        for (const Slots::Entry& entry : slots->entries()) visitThoseOf(slots->held(entry.name));
    }
    if (const auto* equipment = caster.agency().find<Equipment>()) {
        for (Sprite* item : equipment->items()) visitThoseOf(item);
    }
}

std::vector<Abilities::Held> Abilities::of(Sprite& caster) {
    std::vector<Held> all;
    forEachOf(caster, [&](Held each) { all.push_back(each); });
    return all;
}

std::optional<Abilities::Held> Abilities::at(Sprite& caster, std::size_t index) {
    std::optional<Held> found;
    std::size_t passed = 0;
    forEachOf(caster, [&](Held each) {
        if (passed++ == index) found = each;
    });
    return found;
}

Ability& Abilities::add(Ability ability) {
    const auto found = std::ranges::find(abilities_, ability.traits().name,
                                         [](const Ability& each) { return each.traits().name; });
    return found != abilities_.end() ? *found = std::move(ability)
                                     : abilities_.emplace_back(std::move(ability));
}

void Spellcraft::step(Seconds /*dt*/) {
    Sprite& own = sprite();
    nap(Fight::pauseInThought(own));
    const auto* fight = agency().find<Fight>();
    Sprite* foe = fight != nullptr ? fight->quarry() : nullptr;
    const std::optional<Percept> percept = Perception::of(own, Handle(foe));
    if (!percept || !percept->isCurrent || percept->source != Percept::Source::seen) return;
    for (const auto& [bearer, ability] : Abilities::of(own)) {
        if (ability->spell() == nullptr || !ability->hindranceFor(own).empty()) continue;
        const std::optional<std::size_t> area =
            ability->spell()->choose(own, *foe, ability->areasFor(own));
        if (area && ability->cast(own, *area)) return;
    }
}

void CastCommand::applyTo(Playground& /*playground*/) {
    if (!caster_) return;
    Sprite& caster = *caster_;
    Pacing::spendTurn(caster, [&]() -> std::optional<Seconds> {
        for (const auto& [bearer, ability] : Abilities::of(caster)) {
            if (bearer == bearer_.get() && ability->traits().name == name_ &&
                ability->castAt(caster, point_))
                return 0.5s;
        }
        return std::nullopt;
    });
}

void CastCommand::describe(Fields& fields) {
    fields("caster", caster_);
    fields("bearer", bearer_);
    fields("name", name_);
    fields("point", point_);
}

}  // namespace errant
