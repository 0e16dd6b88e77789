#pragma once

#include <errant/errant.hpp>
#include <errant/graphics/display_list.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>

namespace errant {

inline void PrintTo(Vec2 point, std::ostream* out) {  // NOLINT(readability-identifier-naming)
    *out << "(" << point.x << ", " << point.y << ")";
}

}  // namespace errant

namespace support {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The message of the `Error` that `action` throws.
inline std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const errant::Error& error) {
        return error.what();
    }
    return "(nothing was thrown)";
}

inline testing::Matcher<errant::Vec2> isNear(errant::Vec2 expected, double slack = 1e-6) {
    return testing::AllOf(testing::Field(&errant::Vec2::x, testing::DoubleNear(expected.x, slack)),
                          testing::Field(&errant::Vec2::y, testing::DoubleNear(expected.y, slack)));
}

inline void runTicks(errant::Stage& stage, errant::Tick ticks) {
    while (ticks-- > 0) stage.tick();
}

/// False if `done` is still false after that many ticks.
inline bool runUntil(errant::Stage& stage, const std::function<bool()>& done,
                     errant::Tick most = 3600) {
    while (!done() && most-- > 0) stage.tick();
    return done();
}

/// Counts its steps, and does what it is told in each.
class Stepper : public errant::Sprite {
public:
    void step(errant::Seconds dt) override {
        ++steps;
        lastDt = dt;
        if (onStep) onStep();
    }

    int steps = 0;
    errant::Seconds lastDt{};
    std::function<void()> onStep;
};

inline errant::Sprite& addSprite(errant::Morph& owner, errant::Vec2 position,
                                 std::string name = {}) {
    auto& sprite = owner.add<errant::Sprite>();
    sprite.setPosition(position);
    sprite.setName(std::move(name));
    return sprite;
}

inline errant::Sprite& addWall(errant::Morph& owner, errant::Vec2 center, errant::Vec2 size) {
    errant::Sprite& wall = addSprite(owner, center, "wall");
    wall.setShape(errant::ConvexPolygon::rectangle(size));
    wall.agency().install<errant::Solid>();
    return wall;
}

/// Every vertex of the world's frame, back to front.
inline std::vector<errant::Vertex> frameOf(errant::World& world, double blend = 1) {
    errant::DisplayList list;
    world.draw(list, blend);
    std::vector<errant::Vertex> all;
    for (const errant::Batch& batch : list.batches())
        all.insert(all.end(), batch.vertices().begin(), batch.vertices().end());
    return all;
}

/// The bounds of all that is drawn in exactly this colour.
inline std::optional<errant::Rect> boundsOfColor(std::span<const errant::Vertex> frame,
                                                 errant::Color color) {
    std::optional<errant::Rect> bounds;
    for (const errant::Vertex& vertex : frame) {
        const errant::Vec2 point{double{vertex.x}, double{vertex.y}};
        if (vertex.color == color)
            bounds = bounds.value_or(errant::Rect{point, point}).joined(point);
    }
    return bounds;
}

inline void click(errant::World& world, errant::Vec2 pixel) {
    world.hand().feed(
        {.kind = errant::EventKind::pointerDown, .position = pixel, .key = errant::Key::mouseLeft});
    world.hand().feed(
        {.kind = errant::EventKind::pointerUp, .position = pixel, .key = errant::Key::mouseLeft});
}

inline void tap(errant::World& world, errant::Key key) {
    world.hand().feed({.kind = errant::EventKind::keyDown, .key = key});
    world.hand().feed({.kind = errant::EventKind::keyUp, .key = key});
}

}  // namespace support

// Tests read as a game's code does.
using namespace errant;
using namespace support;
