#include "gnomes.hpp"

#include "palette.hpp"

using namespace errant;

void Mushroom::justAdded() {
    setScale(0.1);
    tween("scale", 1.0, 0.8s, Easing::overshoot);
}

// By turns, a click on it is an order to pick it up.
bool Mushroom::wantsGrab() const { return carrier() == nullptr && !playground().isWaiting(); }

void Mushroom::handleEvent(const Event& event) {
    if (event.kind != EventKind::dropped) return;
    const Sprite* under = carrier();
    if (under != nullptr) setPosition(position().limited(0.6));
    setElevation(under != nullptr ? under->height() : 0);
    setTint(palette::cream);
    tween("tint", Color::clear(), 0.5s);
}

void Mycelium::sprout(Playground& playground) {
    Random& random = playground.random();
    const Vec2 spot{random.between(-15, 15), random.between(-8, 11)};
    if (!playground.space().inRadius(spot, 0.9).empty()) return;
    auto& mushroom = playground.spawn<Mushroom>("Mushroom", spot);
    if (playground.agency().find<Party>() != nullptr) mushroom.agency().install<PickUpOffer>();
}

void Mycelium::onAlarm(std::string_view name) {
    auto& playground = static_cast<Playground&>(*stage());
    if (std::ranges::count(playground.submorphs(), "mushroom", &Morph::name) < 20)
        sprout(playground);
    setAlarm(std::string(name), 1.5s);
}

int Larder::stock() const {
    int count = 0;
    for (const Morph* each = firstSubmorph(); each != nullptr; each = each->nextSibling()) ++count;
    return count;
}

void Larder::onAlarm(std::string_view name) {
    if (name == "feast") {
        for (Morph* mushroom : submorphs()) mushroom->remove();
    }
    if (stock() >= capacity) {
        setAlarm("feast", 15s);
    } else {
        setAlarm("count", 1s);
    }
}

void Housekeeping::onIdle(const BecameIdle& /*signal*/) {
    if (larder_ && larder_->stock() < Larder::capacity) {
        agency()
            .install<Quest>("winter is coming")
            .addGoal<GatherGoal>("mushroom", Larder::capacity, *larder_);
    } else {
        agency().install<Wander>(3.0, 2).setReason("the larder is full");
    }
}

void Gnome::drawOn(Canvas& canvas) const {
    Walker::drawOn(canvas);
    if (agency().find<Flee>() == nullptr) return;
    canvas.raised(2).unturned().overlay().text(
        {-0.13, -0.85}, "!", {.size = 0.8, .color = palette::cream, .font = Font::bold()});
}
