#include "voyage.hpp"

using namespace errant;

namespace {

constexpr double dockingReach = 10;

}  // namespace

const IslandSea& Voyage::sea() const { return map_->agency().get<IslandSea>(); }

const IslandSea::Chart& Voyage::chart() const { return sea().chart(map_->groundworkFor(sea())); }

void Voyage::installed() {
    map_ = Handle(RegionMap::at(playground(), sprite().place()));
    boat = playground().spawn<Boat>("Boat", sprite().place(),
                                    {.heading = chart().islands.front().seaward});
    castOff();
}

std::optional<std::size_t> Voyage::dockInReach() const {
    const std::vector<Island>& islands = chart().islands;
    for (std::size_t i = 0; i < islands.size() && !mooredAt; ++i) {
        if (sea().berthOf(islands[i]).distanceTo(boat->place()) < dockingReach) return i;
    }
    return std::nullopt;
}

bool Voyage::canCastOff() const {
    return mooredAt && boat && boat->place().distanceTo(sprite().place()) < dockingReach;
}

void Voyage::dockAt(std::size_t island) {
    const Island own = chart().islands.at(island);
    const Vec2 out = Vec2::polar(own.seaward);
    const Vec2 berth = sea().berthOf(own);
    mooredAt = island;
    playground().cue({"moor", boat.get()});
    boat->agency().remove<Mission>();
    boat->agency().install<Idle>();
    boat->tween("position", berth - out * 0.8, 1.2s);
    // Across the end of the dock, whichever way round is nearer.
    const Angle turn = (own.seaward + Angle::degrees(90) - boat->heading()).wrapped();
    boat->tween("heading", boat->heading() + (turn * 2).wrapped() * 0.5, 1.2s);

    playground().adopt(sprite());
    sprite().teleport(berth - out * 3);
    sprite().setHeading((-out).angle());
    sprite().setElevation(0.1);  // Just above the land, which is solid to the boat.
    agency().install<Ashore>();
    if (!playground().isAutoplaying()) agency().install<Steered>();

    if (!lit.insert(island).second) return;
    for (Sprite* each : playground().space().inRadius(own.dock, 4)) {
        if (each->templateId() != "Lamp") continue;
        playground().spawn("LitLamp", each->place(), {.heading = each->heading()});
        playground().cue({"lamp", each});
        each->remove();
    }
}

void Voyage::castOff() {
    mooredAt.reset();
    boat->cancelTween("position");
    boat->cancelTween("heading");
    boat->agency().install<Sailing>();
    boat->adopt(sprite());
    sprite().setPose({-1.4, 0}, {});
    sprite().setElevation(boat->height());
    agency().install<Idle>();
}

void Voyage::step(Seconds /*dt*/) {
    for (Sprite* other : playground().space().inRadius(sprite().place(), 0.7)) {
        if (!other->isA("Chest")) continue;
        coins += MonetaryValue::totalOf(*other, random());
        playground().cue({"take", &sprite(), other});
        other->remove();
    }
    if (!playground().controls().wasPressed("dock")) return;
    if (canCastOff()) {
        castOff();
    } else if (const std::optional<std::size_t> island = dockInReach()) {
        dockAt(*island);
    }
}

void Voyage::describe(Fields& fields) {
    fields.internal("boat", boat);
    fields.internal("mooredAt", mooredAt);
    fields.internal("lit", lit);
    fields.internal("coins", coins);
    fields.internal("map", map_);
}

MoveResult Ashore::resolve(const Sprite& mover, Vec2 offset) {
    const auto& voyage = agency().get<Voyage>();
    if (!voyage.mooredAt) return {};
    const Island& island = voyage.chart().islands.at(*voyage.mooredAt);
    const Vec2 out = Vec2::polar(island.seaward);
    const Vec2 wanted = mover.place() + Sliding::resolve(mover, offset).offset;
    const Vec2 onDock =
        nearestOnSegment(island.dock - out * 4, voyage.sea().berthOf(island) - out * 3, wanted);
    Vec2 best = onDock + (wanted - onDock).limited(0.75);
    for (const Lobe& lobe : island.lobes) {
        const Vec2 onLand = lobe.center + (wanted - lobe.center).limited(0.93 * lobe.radius);
        if (onLand.distanceTo(wanted) < best.distanceTo(wanted)) best = onLand;
    }
    return {.offset = best - mover.place()};
}

void Cruise::next() {
    auto& voyage = agency().get<Voyage>();
    if (voyage.mooredAt) {
        const std::vector<SeaRoute>& routes = voyage.chart().routes;
        const auto onward = std::ranges::find(routes, *voyage.mooredAt, &SeaRoute::from);
        if (onward == routes.end()) return succeed();
        bound_ = onward->to;
        voyage.castOff();
    } else if (voyage.dockInReach() == bound_) {
        voyage.dockAt(bound_);
    } else if (voyage.boat->agency().find<Mission>() == nullptr) {
        const Vec2 berth = voyage.sea().berthOf(voyage.chart().islands.at(bound_));
        voyage.boat->agency().install<Patrol>(std::vector{berth}, Patrol::Options{.laps = 1});
    }
    start<Wait>(Seconds(voyage.mooredAt ? 2 : 0.25));
}

void Cruise::describe(Fields& fields) {
    Mission::describe(fields);
    fields.internal("bound", bound_);
}
