#include "wayfaring.hpp"

using namespace errant;

bool Wayfaring::hasCloakOn(const Sprite& hero) {
    const Sprite* worn = hero.agency().get<Equipment>().in("neck");
    return worn != nullptr && worn->isA("FeatherCloak");
}

void Wayfaring::attached() {
    agency().listen<&Wayfaring::onPorted>(*this);
    agency().listen<&Wayfaring::onErrand>(*this);
}

void Wayfaring::step(Seconds dt) {
    if (playground().controls().wasPressed(action)) flyOrDismount();
    if (playground().now() % ticksPerSecond == 0) gatherParty();
    if (const auto& verdict = Ending::of(playground()).verdict(); verdict && verdict->isWon)
        playground().agency().get<Daylight>().setLevel(
            std::min(1.0, Daylight::of(playground()) + dt.count() / 4));
}

void Wayfaring::flyOrDismount() const {
    Sprite& hero = sprite();
    if (Riding::dismount(hero) || agency().remove<Soaring>() || hero.carrier() != nullptr) return;
    if (!hasCloakOn(hero)) {
        agency().install<Remark>("I would need wings.");
    } else if (LevelPortal::depthAt(playground(), hero.place()) > 0) {
        agency().install<Remark>("Not under a roof.");
    } else if (agency().find<Winded>() == nullptr) {
        agency().install<Soaring>();
    }
}

// Those whom a pony or a flight has left out of sight catch up.
void Wayfaring::gatherParty() const {
    Sprite& body = CollisionEngine::bodyOf(sprite());
    if (body.elevation() > Footing::stepHeight) return;
    for (Sprite* member : Retinue::membersIn(playground())) {
        const Vec2 way = member->place() - body.place();
        if (way.length() < 26) continue;
        member->teleport(body.place() +
                         CollisionEngine::of(body).resolve(body, way.limited(16)).offset);
    }
}

void Wayfaring::onPorted(const Ported& ported) {
    Sprite& hero = sprite();
    if (Sprite* pony = Riding::mountOf(hero); pony != nullptr && Riding::dismount(hero))
        pony->teleport(ported.from + Vec2{0, 2.4});
    Agency& rules = playground().agency();
    if (LevelPortal::depthAt(playground(), hero.place()) == 0) {
        barrowView_ = rules.take<PlayerView>();
    } else if (rules.find<PlayerView>() == nullptr) {
        rules.adopt(barrowView_ ? std::move(barrowView_) : create<PlayerView>());
    }
}

void Wayfaring::onErrand(const ErrandEnded& end) const {
    HitPoints* life = HitPoints::of(sprite());
    if (life == nullptr || end.errand.status != Errand::Status::done) return;
    life->setMaximum(life->maximum() + 6);
    Chronicle::tell(playground(), {.text = "You feel hardier.", .tone = News::Tone::good});
}

void Soaring::installed() {
    agency().ensure<Footing>().takeOff(2.8);
    wings_ = playground().spawn("Wings", {}, {.owner = &sprite()});
    playground().cue({"wings", &sprite()});
}

void Soaring::uninstalled(Component* /*successor*/) {
    agency().ensure<Footing>().land();
    agency().install<Winded>();
    if (wings_) wings_->remove();
}

void Soaring::describe(Fields& fields) {
    SpeedFactor::describe(fields);
    fields.internal("wings", wings_);
}
