#include "wayfarer.hpp"

using namespace errant;

void Wayfarer::step(Seconds /*dt*/) {
    const Vec2 here = sprite().place();
    if (const auto* loop = agency().find<DeepLoop>()) walked += loop->lastMove().offset.length();
    bool isSafe = true;
    for (Sprite* other : playground().space().inRadius(here, 1)) {
        isSafe = isSafe && other->agency().find<Hazard>() == nullptr;
        if (!other->isA("Chanterelle") || playground().isAutoplaying()) continue;
        other->remove();
        ++mushrooms;
    }
    if (isSafe) safePlace_ = here;
    if (playground().controls().wasPressed("build"))
        cairns.emplace_back(playground().spawn("Cairn", here + sprite().placement().axis * 0.9));
}

void Wayfarer::onPeril(const Perishing& /*signal*/) {
    sprite().teleport(safePlace_);
    mushrooms /= 2;
    playground().camera().shake(0.4);
}

void Wayfarer::describe(Fields& fields) {
    fields.internal("mushrooms", mushrooms);
    fields.internal("walked", walked);
    fields.internal("cairns", cairns);
    fields.internal("safePlace", safePlace_);
}

void Trek::next() {
    // If it has strayed down some stairs, it is still at the foot of them.
    for (const Sprite* each : playground().space().inRadius(sprite().place(), 1)) {
        auto* portal = each->agency().find<LevelPortal>();
        if (portal != nullptr && portal->leadsBack() && portal->send(sprite())) break;
    }
    failures_ = std::clamp(failures_ - 1, 0, 6);
    const Angle bearing = Angle::degrees(random().between(-1, 1) * (15 + 25 * failures_));
    travel(sprite().place() + Vec2::polar(bearing, 30), {.within = 3});
}

void Trek::describe(Fields& fields) {
    Mission::describe(fields);
    fields.internal("failures", failures_);
}
