#include <fmt/format.h>
#include <errant/combat/chronicle.hpp>
#include <errant/combat/conditions.hpp>
#include <errant/combat/defenses.hpp>
#include <errant/combat/effects.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/senses/player_view.hpp>
#include "combat/blows.hpp"
#include "combat/sources.hpp"

namespace errant {

std::string Harm::inWords() const {
    return fmt::format("deals {} {}", amount_.text(), type_.name());
}

void Harm::takeHold(const Occasion& occasion) const {
    if (auto* vitality = Handle(occasion.target).find<Vitality>())
        vitality->suffer(
            {combat::wholePoints(amount_.roll(occasion.playground.random()) * occasion.power),
             type_, Handle(occasion.source)});
}

void Harm::describe(Fields& fields) {
    fields("amount", amount_);
    fields("type", type_);
    Effect::describe(fields);
}

void Heal::takeHold(const Occasion& occasion) const {
    HitPoints* life = occasion.target != nullptr ? HitPoints::of(*occasion.target) : nullptr;
    if (life == nullptr) return;
    const int gained = life->heal(
        combat::wholePoints(amount_.roll(occasion.playground.random()) * occasion.power));
    if (gained > 0)
        Chronicle::tell(occasion.playground, {"{subject} {regain|regains} {amount}.",
                                              occasion.target,
                                              nullptr,
                                              gained,
                                              {},
                                              News::Tone::good});
}

void Heal::describe(Fields& fields) {
    fields("amount", amount_);
    Effect::describe(fields);
}

void Cure::takeHold(const Occasion& occasion) const {
    if (occasion.target == nullptr) return;
    Agency& agency = occasion.target->agency();
    for (const Component* each : agency.components()) {
        if (each->isInstalled() && detail::isKindOf<TimedComponent>(*each))
            agency.retire(agency.takeRivalOf(*each));
    }
}

std::string Push::inWords() const {
    return fmt::format("{} {:g} m", metres_ < 0 ? "pulls" : "pushes", std::abs(metres_));
}

void Push::takeHold(const Occasion& occasion) const {
    if (occasion.target != nullptr)
        Reeling::shove(*occasion.target, occasion.direction * (metres_ * occasion.power));
}

void Push::describe(Fields& fields) {
    fields("metres", metres_, {.least = -100, .most = 100});
    Effect::describe(fields);
}

void ConditionEffect::administer(Sprite& target, std::unique_ptr<TimedComponent> dose,
                                 TimedComponent* held) {
    if (held != nullptr && held->severity() >= dose->severity()) {
        if (held->severity() == dose->severity())
            held->setTimeLeft(std::max(dose->timeLeft(), held->timeLeft()));
        return;
    }
    const std::string words = dose->inWords();
    target.agency().adopt(std::move(dose));
    const bool isHero = &target == target.playground().hero();
    Chronicle::tell(target.playground(), {"{subject} {are|is} {detail}.", &target, nullptr, 0,
                                          words, isHero ? News::Tone::bad : News::Tone::plain});
}

std::string ConditionEffect::lasting(std::string_view verb) const {
    return fmt::format("{} for {:g} s", verb, duration_.count());
}

void ConditionEffect::describe(Fields& fields) {
    fields("seconds", duration_, combat::spans);
    Effect::describe(fields);
}

void Stun::takeHold(const Occasion& occasion) const { inflict<Stunned>(occasion); }

void Slow::takeHold(const Occasion& occasion) const { inflict<Slowed>(occasion, factor_); }

void Slow::describe(Fields& fields) {
    ConditionEffect::describe(fields);
    fields("factor", factor_, Slowed::factors);
}

void Poison::takeHold(const Occasion& occasion) const {
    if (occasion.target != nullptr && Resistances::factorOf(*occasion.target, "poison") > 0)
        inflict<Poisoned>(occasion, eachSecond_, Handle(occasion.source));
}

void Poison::describe(Fields& fields) {
    ConditionEffect::describe(fields);
    fields("eachSecond", eachSecond_, {.least = 0});
}

void Ignite::takeHold(const Occasion& occasion) const {
    if (occasion.target != nullptr && Resistances::factorOf(*occasion.target, "fire") > 0)
        inflict<Burning>(occasion, eachSecond_, Handle(occasion.source));
}

void Ignite::describe(Fields& fields) {
    ConditionEffect::describe(fields);
    fields("eachSecond", eachSecond_, {.least = 0});
}

void Conjure::takeHold(const Occasion& occasion) const {
    occasion.playground.trySpawn(id_, occasion.place);
}

void Conjure::describe(Fields& fields) {
    fields.require(fields("template", id_), R"(Conjure needs a "template")");
    Effect::describe(fields);
}

std::string Reveal::inWords() const { return fmt::format("maps all within {:g} m", radius_); }

void Reveal::takeHold(const Occasion& occasion) const {
    if (auto* view = occasion.playground.agency().find<PlayerView>())
        view->reveal(occasion.place, std::min(1000.0, radius_ * occasion.power));
}

void Reveal::describe(Fields& fields) {
    fields("radius", radius_, {.least = 0, .most = 1000});
    Effect::describe(fields);
}

}  // namespace errant
