#include <errant/combat/chronicle.hpp>
#include <errant/combat/defenses.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/combat/temper.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/graphics/text.hpp>
#include <errant/playground/playground.hpp>
#include "combat/remains.hpp"
#include "combat/sources.hpp"

namespace errant {

HitPoints::HitPoints(int maximum)
    : maximum_(std::max(1, static_cast<int>(amounts.check(maximum, "the most hit points")))),
      current_(maximum_) {}

void HitPoints::attached() {
    Vitality::attached();
    agency().listen<&HitPoints::onDraw>(*this);
}

void HitPoints::installed() {
    agency().ensure<Fighter>();
    if (auto* recovery = agency().find<HitPointRecovery>()) recovery->setAsleep(false);
}

Offer* HitPoints::offer() const {
    // It never changes.
    static AttackOffer toAttack;
    return &toAttack;
}

void HitPoints::setMaximum(int maximum) {
    const int lost = maximum_ - current_;
    maximum_ = std::max(1, static_cast<int>(amounts.check(maximum, "the most hit points")));
    current_ = std::max(1, maximum_ - lost);
}

Sprite* HitPoints::attackerWithin(Seconds span) const {
    return attacker_ && hurtAt_ >= playground().now() - toTicks(span) ? attacker_.get() : nullptr;
}

int HitPoints::suffer(const Damage& damage) {
    Sprite& own = sprite();
    if (own.isRemoved() || isDying_) return 0;
    Damage taken = damage;
    // A fraction is a chance of one more, so that resistance counts against single points too.
    const double exact =
        std::clamp(damage.amount * Resistances::factorOf(own, damage.type), 0.0, 1e9);
    taken.amount = static_cast<int>(exact);
    if (exact > taken.amount && random().chance(exact - taken.amount)) ++taken.amount;
    if (taken.amount == 0) return 0;

    const Deferral deferral;
    current_ = std::max(0, current_ - taken.amount);
    lastLoss_ = taken.amount;
    hurtAt_ = playground().now();
    Sprite* source = damage.source.get();
    attacker_ = source != &own ? damage.source : Handle<Sprite>();
    if (auto* recovery = agency().find<HitPointRecovery>()) recovery->setAsleep(false);

    const bool isHero = &own == playground().hero();
    if (isHero && !damage.isBlow) {
        Chronicle::tell(playground(), {"{subject} {take|takes} {amount} from {detail}.", &own,
                                       nullptr, taken.amount, damage.type.name(), News::Tone::bad});
    }
    if (isHero) playground().camera().shake(std::min(0.3, 0.8 * taken.amount / maximum_));
    combat::tellAll(Hurt{own, taken}, own, source);
    if (current_ > 0) playground().cue({"hurt", &own});
    if (current_ == 0) {
        die(damage.isBlow ? std::string_view() : damage.type.name(), damage.source);
    } else if (auto* voice = agency().find<Voice>(); voice != nullptr && !own.isRemoved()) {
        voice->cry(attacker_.get());
    }
    return taken.amount;
}

int HitPoints::heal(int amount) {
    const int gained = std::clamp(amount, 0, maximum_ - current_);
    current_ += gained;
    return gained;
}

void HitPoints::die(std::string_view cause, Handle<Sprite> killer) {
    Sprite& own = sprite();
    if (own.isRemoved() || std::exchange(isDying_, true)) return;
    const Deferral deferral;
    current_ = 0;
    combat::tellAll(Died{own, killer.get(), cause}, own, killer.get());
    if (current_ > 0 || own.isRemoved()) {
        isDying_ = false;
        return;
    }

    const bool isHero = &own == playground().hero();
    const bool isFoe =
        playground().hero() != nullptr && Factions::areFoes(own, *playground().hero());
    const News::Tone otherwise = isFoe ? News::Tone::good : News::Tone::plain;
    const News::Tone tone = isHero ? News::Tone::bad : otherwise;
    const bool isThing =
        agency().find<Factions>() == nullptr && agency().find<Activity>() == nullptr && !isHero;
    playground().cue({isThing ? "break" : "death", &own});
    if (isThing) {
        Chronicle::tell(playground(), {"{subject} is destroyed.", &own});
    } else if (cause.empty()) {
        Chronicle::tell(playground(),
                        {"{subject} {kill|kills} {object}.", killer.get(), &own, 0, {}, tone});
    } else {
        Chronicle::tell(playground(),
                        {"{subject} {are|is} killed by {detail}.", &own, nullptr, 0, cause, tone});
    }
    combat::leaveRemains(own, killer.get());
    own.remove();
}

void HitPoints::onDraw(const AboutToDraw& drawing) const {
    constexpr double flash = 0.14;
    constexpr double rise = 0.8;
    if (lastLoss_ == 0) return;
    Canvas& canvas = drawing.canvas;
    const Sprite& own = sprite();
    const double age = canvas.scene().time - toSeconds(hurtAt_ - 1).count();
    // From far off there would be more bars than creatures.
    if (canvas.pixelsPerUnit() > 24) {
        const Canvas over =
            canvas.raised(std::max(own.height(), own.look().top()) + 0.35).unturned().overlay();
        if (current_ < maximum_) {
            const Rect bar{{-0.36, -0.04}, {0.36, 0.04}};
            over.fill(bar.grown(0.025), Color::hex(0x0b0e16).withAlpha(0.85));
            over.fill(Rect::sized(bar.min, {bar.size().x * share(), bar.size().y}),
                      Color::hex(0xe5484d).mixed(Color::hex(0xffd166), share() * share()));
        }
        if (age >= 0 && age < rise) {
            const TextLayout number(
                std::to_string(lastLoss_),
                {.size = 0.36,
                 .color = Color::hex(&own == playground().hero() ? 0xff6a5a : 0xffe9b0),
                 .shadow = Color::hex(0x0b0e16),
                 .font = Font::bold()});
            over.faded(std::min(1.0, 3 * (1 - age / rise)))
                .text({-number.size().x / 2, -0.5 - 0.5 * std::sqrt(age)}, number);
        }
    }
    if (age >= 0 && age < flash)
        canvas = canvas.tinted(Color::hex(0xfff1dc).withAlpha(0.8 * (1 - age / flash)));
}

void HitPoints::describe(Fields& fields) {
    if (int most = maximum_; fields("maximum", most, amounts)) setMaximum(most);
    if (fields("current", current_, {.least = 1, .most = amounts.most}))
        current_ = std::clamp(current_, 0, maximum_);
    fields.internal("lastLoss", lastLoss_);
    fields.internal("attacker", attacker_);
    combat::describeTick(fields, "hurtAt", hurtAt_);
}

void HitPointRecovery::step(Seconds /*dt*/) {
    HitPoints* life = HitPoints::of(sprite());
    if (life == nullptr || life->current() == life->maximum()) {
        rested_ = 0;
        return setAsleep(true);
    }
    const Tick interval = toTicks(oneEvery_);
    if (rested_ >= interval) {
        life->heal(1);
        rested_ = 0;
    }
    const Tick rest = std::min(interval - rested_, 60 * ticksPerSecond);
    rested_ += rest;
    nap(rest - 1);
}

void HitPointRecovery::describe(Fields& fields) {
    fields("oneEvery", oneEvery_, intervals);
    combat::describeTick(fields, "rested", rested_);
}

}  // namespace errant
