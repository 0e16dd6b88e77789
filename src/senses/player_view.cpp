#include "senses/gloom.hpp"
#include "senses/raster.hpp"

#include <errant/playground/perception.hpp>
#include <errant/senses/player_view.hpp>
#include <errant/senses/sight.hpp>

namespace errant {

void PlayerView::setWatchers(const std::vector<Handle<Sprite>>& watchers) { watchers_ = watchers; }

SpriteList PlayerView::watchers() const {
    SpriteList all;
    for (const Handle<Sprite>& each : watchers_) {
        if (each) all.push_back(each.get());
    }
    if (all.empty() && playground().hero() != nullptr) all.push_back(playground().hero());
    return all;
}

ViewState PlayerView::stateAt(Vec2 point) const {
    for (const Sprite* watcher : watchers()) {
        if (Sight::sees(*watcher, {point, Viewpoint::of(*watcher).height}))
            return ViewState::visible;
    }
    return remembersGround(point) ? ViewState::remembered : ViewState::unknown;
}

bool PlayerView::remembersGround(Vec2 point) const {
    if (!isInRange(point)) return false;
    const std::int64_t column = senses::Raster::squareOf(point.x, grain);
    const std::int64_t row = senses::Raster::squareOf(point.y, grain);
    const auto found = ground_.find({column >> 5, row >> 5});
    return found != ground_.end() &&
           (found->second[static_cast<std::size_t>(row & 31)] >> (column & 31) & 1U) != 0;
}

void PlayerView::rememberSquareAt(Vec2 point) {
    const std::int64_t column = senses::Raster::squareOf(point.x, grain);
    const std::int64_t row = senses::Raster::squareOf(point.y, grain);
    ground_[{column >> 5, row >> 5}][static_cast<std::size_t>(row & 31)] |= 1U << (column & 31);
}

void PlayerView::rememberThing(const Sprite& thing) {
    things_.insert_or_assign(thing.id(), thing.place());
    // Those that are gone are swept out as the list doubles.
    if (things_.size() < 2 * thingsAfterSweep_ + 256) return;
    std::erase_if(
        things_, [&](const auto& each) { return playground().morphWithId(each.first) == nullptr; });
    thingsAfterSweep_ = things_.size();
}

bool PlayerView::shows(const Sprite& sprite) const {
    const Sprite* subject = &sprite;
    if (!Perception::isCreature(sprite)) {
        const auto found = things_.find(sprite.id());
        if (found != things_.end() && found->second == sprite.place()) return true;
    } else {
        while (subject->carrier() != nullptr && Perception::isCreature(*subject->carrier()))
            subject = subject->carrier();
    }
    return std::ranges::any_of(watchers(), [&](const Sprite* watcher) {
        return watcher->isWithin(*subject) || Sight::sees(*watcher, *subject) ||
               (subject != &sprite && Sight::sees(*watcher, sprite));
    });
}

void PlayerView::lookAbout() {
    for (const Sprite* watcher : watchers()) {
        const GroundView view = Sight::viewOf(*watcher);
        const Rect area = Rect::around(watcher->place(), view.fields[0].range());
        senses::Raster raster(area, grain);
        detail::PooledVector<bool> isLit(raster.size(), view.lights.empty());
        for (const VisibilityPolygon& light : view.lights)
            raster.forEachCovered(light, [&](std::size_t index, Vec2 /*middle*/, double share) {
                if (share > 0.3) isLit[index] = true;
            });
        for (const VisibilityPolygon& field : view.fields)
            raster.forEachCovered(field, [&](std::size_t index, Vec2 middle, double share) {
                if (share > 0.3 && isLit[index]) rememberSquareAt(middle);
            });

        for (const Sprite* thing : playground().space().around(area)) {
            const auto known = things_.find(thing->id());
            if ((known != things_.end() && known->second == thing->place()) ||
                Perception::isCreature(*thing))
                continue;
            // A wall shows by any part of it. A small thing can hide behind one that is low.
            const bool isScenery =
                thing->isSolid() || Opacity::blocks(*thing) || thing->shape().outerRadius() > 1;
            if (isScenery ? view.touches(thing->placedShape().corners())
                          : Sight::sees(*watcher, *thing))
                rememberThing(*thing);
        }
    }
}

void PlayerView::reveal(Vec2 center, double radius) {
    requireInRange(center, "the centre to reveal");
    FieldRange{.least = 0, .most = 1000}.check(radius, "the radius to reveal");
    senses::Raster(Rect::around(center, radius), grain)
        .forEachCovered({center, {}, {.range = radius}},
                        [&](std::size_t /*index*/, Vec2 middle, double /*share*/) {
                            rememberSquareAt(middle);
                        });
    for (const Sprite* thing : playground().space().inRadius(center, radius)) {
        if (!Perception::isCreature(*thing)) rememberThing(*thing);
    }
}

void PlayerView::recall(const Sprite& thing) {
    if (Perception::isCreature(thing)) return;
    const PointList corners = thing.placedShape().corners();
    for (Vec2 from = corners.back(); const Vec2 to : corners) {
        const Vec2 outwards = (from - to).perpendicular().normalized() * grain;
        const int parts = static_cast<int>(std::min(64.0, from.distanceTo(to))) + 1;
        for (int part = 0; part < parts; ++part) {
            if (remembersGround(lerp(from, to, (part + 0.5) / parts) + outwards))
                return rememberThing(thing);
        }
        from = to;
    }
}

void PlayerView::installed() {
    Gloom::ensureIn(playground());
    lookAbout();
}

void PlayerView::step(Seconds /*dt*/) {
    if (playground().now() % (ticksPerSecond / 10) == 1) lookAbout();
}

void PlayerView::describe(Fields& fields) {
    fields.internal("watchers", watchers_);
    fields.internal("ground", ground_);
    fields.internal("things", things_);
    fields.internal("thingsAfterSweep", thingsAfterSweep_);
}

}  // namespace errant
