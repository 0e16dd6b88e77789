#include "regions/gazetteer.hpp"

#include <errant/regions/local_power.hpp>

namespace errant {

LocalPower::LocalPower() {
    static const ConvexPolygon speck = ConvexPolygon::regular(4, 0.01);
    setShape(speck);
    setHeight(0);
    setDrawMargin(0);
}

LocalPower* LocalPower::at(const Playground& playground, Vec2 place) {
    const auto* geography = playground.agency().find<Geography>();
    return geography != nullptr ? dynamic_cast<LocalPower*>(geography->powerAt(place)) : nullptr;
}

bool LocalPower::governs(Vec2 place) const {
    return !outline_.empty() && reach_.contains(place) && distanceToOutline(outline_, place) == 0;
}

void LocalPower::setOutline(std::vector<Vec2> outline) {
    outline_ = std::move(outline);
    if (!outline_.empty()) reach_ = Transform{}.bounds(outline_);
}

// It comes as a morph is added, and so before any component is installed or hook is called.
void LocalPower::ownerResized() {
    if (LocalPower* above = parent(); above != nullptr && !above->outlineOfNext_.empty())
        setOutline(std::exchange(above->outlineOfNext_, {}));
}

void LocalPower::describe(Fields& fields) {
    Sprite::describe(fields);
    if (fields.internal("outline", outline_)) setOutline(outline_);
}

void Important::installed() {
    if (sprite().stage() != nullptr) step({});
}

// One that a constructor installed has had no playground until now.
void Important::step(Seconds /*dt*/) {
    if (wakesRegions_) Gazetteer::of(playground()).addKeeper(sprite());
    setAsleep(true);
}

void Important::describe(Fields& fields) { fields("wakesRegions", wakesRegions_); }

}  // namespace errant
