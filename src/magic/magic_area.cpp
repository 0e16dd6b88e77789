#include <errant/combat/missile.hpp>
#include <errant/geometry/scatter.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/magic/magic_area.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>
#include <errant/senses/light.hpp>

namespace errant {

namespace {

constexpr std::uint32_t fadingTicks = 24;

}  // namespace

MagicArea::MagicArea(const Casting& casting, const MandalaArea& area, Seconds lasts)
    : caster_(casting.caster),
      outwards_(area.middle.normalized()),
      color_(casting.color),
      lasts_(static_cast<std::uint32_t>(std::min<Tick>(toTicks(lasts), INT32_MAX))) {
    setShape(area.outline.moved(-area.middle));
    setPosition(casting.caster.place() + area.middle);
    setHeight(0.04);
}

void MagicArea::step(Seconds /*dt*/) {
    if (age_ <= lasts_) takeEffect(age_);
    if (age_ == lasts_) agency().remove<MissileScreen>();
    if (++age_ > Tick{lasts_} + fadingTicks) remove();
}

double MagicArea::opacity() const {
    return std::clamp(1 - (1.0 * age_ - lasts_) / fadingTicks, 0.0, 1.0);
}

bool MagicArea::isCastersAlly(const Sprite& other) const {
    return caster_ && (caster_->isWithin(other) || Factions::areAllies(*caster_, other));
}

SpriteList MagicArea::living() const {
    SpriteList found = playground().space().livingAround(placedShape().bounds());
    std::erase_if(found, [&](const Sprite* each) {
        return !each->isVisible() || !shapesOverlap(each->placedShape(), placedShape());
    });
    return found;
}

void MagicArea::drawOn(Canvas& canvas) const {
    drawMandalaArea(canvas.on(GroundLayer::light).faded(opacity()), shape(), color_,
                    std::max(0.25, 1 - age_ / 20.0));
}

void MagicArea::describe(Fields& fields) {
    Sprite::describe(fields);
    fields.internal("caster", caster_);
    fields.internal("outwards", outwards_);
    fields("color", color_);
    fields.internal("age", age_);
    fields.internal("lasts", lasts_);
}

AfflictedArea::AfflictedArea(const Casting& casting, const MandalaArea& area,
                             Afflict::Traits traits)
    : MagicArea(casting, area, traits.delay + traits.lasts * casting.power),
      traits_(std::move(traits)),
      power_(casting.power) {}

void AfflictedArea::yieldTo(AfflictedArea& other) {
    constexpr double widestCreature = 3;
    if (placedShape().bounds().grown(widestCreature).touches(other.placedShape().bounds()))
        neighbours_.emplace_back(other);
}

void AfflictedArea::takeEffect(Tick age) {
    const Tick since = age - toTicks(traits_.delay);
    if (since < 0 || since % std::max<Tick>(1, toTicks(traits_.interval)) != 0) return;
    if (since == 0 && traits_.lasts > Seconds())
        agency().install<LightSource>(std::min(20.0, shape().outerRadius() + 2.5), color());
    for (Sprite* each : living()) {
        const auto holdsIt = [&](const Handle<Sprite>& other) {
            return other && shapesOverlap(each->placedShape(), other->placedShape());
        };
        if (!each->isRemoved() && std::ranges::none_of(neighbours_, holdsIt) &&
            (traits_.whom == Afflict::Whom::all ||
             isCastersAlly(*each) == (traits_.whom == Afflict::Whom::allies)))
            traits_.effects.apply(
                {playground(), caster(), each, each->place(), outwards(), power_});
    }
}

// Tongues of its colour rise from it, once the warning is over.
void AfflictedArea::drawOn(Canvas& canvas) const {
    MagicArea::drawOn(canvas);
    if (age() < toTicks(traits_.delay)) return;
    static const ConvexPolygon tongue = ConvexPolygon::regular(5, 1);
    Random scatter(id());
    const int count = static_cast<int>(std::clamp(9 * shape().area(), 5.0, 60.0));
    for (int i = 0; i < count; ++i) {
        const Vec2 root = randomPointIn(shape(), scatter);
        const double cycle = canvas.scene().time * 1.4 + scatter.unit();
        const double risen = cycle - std::floor(cycle);
        const Canvas mote =
            canvas.at(root).raised(1.1 * risen).faded(opacity() * (1 - risen * risen));
        mote.glow({}, 0.45, color().withAlpha(0.3));
        mote.scaled(0.16 * (1.1 - risen))
            .fill(tongue, color().mixed(Color::hex(0xfff2c8), 0.7 * (1 - risen)));
    }
}

void AfflictedArea::describe(Fields& fields) {
    MagicArea::describe(fields);
    fields("affliction", traits_);
    fields.internal("power", power_);
    fields.internal("neighbours", neighbours_);
}

WardedArea::WardedArea(const Casting& casting, const MandalaArea& area, Seconds lasts)
    : MagicArea(casting, area, lasts) {
    agency().install<MissileScreen>(casting.caster);
}

// Away from the caster, so that where areas meet in a ring no one is passed from each to the next.
void WardedArea::takeEffect(Tick /*age*/) {
    constexpr double fastest = 0.3;
    for (Sprite* each : living()) {
        if (isCastersAlly(*each) || each->carrier() != nullptr || !Perception::isCreature(*each))
            continue;
        const Vec2 shortest = wayOut(each->placedShape(), placedShape());
        const Vec2 way =
            shortest.dot(outwards()) >= 0.3 * shortest.length() ? shortest : outwards() * fastest;
        each->setPlace(each->place() +
                       CollisionEngine::of(*each).resolve(*each, way.limited(fastest)).offset);
    }
}

void WardedArea::drawOn(Canvas& canvas) const {
    MagicArea::drawOn(canvas);
    const double height = 1.3 * std::min(1.0, static_cast<double>(age()) / 8) * opacity();
    const std::span<const Vec2> corners = shape().vertices();
    for (int level = 1; level <= 5; ++level) {
        const double cycle = level / 5.0 + canvas.scene().time / 2;
        const double risen = cycle - std::floor(cycle);
        canvas.raised(height * risen)
            .outline(shape(), 0.035, color().withAlpha(0.55 * (1 - risen) * opacity()));
    }
    for (const Vec2 corner : corners)
        canvas.raised(0.2).glow(corner, 0.35, color().withAlpha(0.4 * opacity()));
}

}  // namespace errant
