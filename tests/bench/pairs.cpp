// 10,000 polygons of 3 to 8 sides move and turn; then every overlapping pair is listed. Most are
// under a metre across, and one in a hundred is several.

#include "bench.hpp"

#include <errant/errant.hpp>

#include <box2d/box2d.h>
#include <fmt/core.h>

using namespace errant;

namespace {

class Tumbler : public Sprite {
public:
    Tumbler(Vec2 velocity, Angle spin) : velocity_(velocity), spin_(spin) {}
    void step(Seconds dt) override {
        setPose(position() + velocity_ * dt.count(), heading() + spin_ * dt.count());
    }

private:
    Vec2 velocity_;
    Angle spin_;
};

b2Vec2 toFloats(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

void addSensor(b2World& world, const Sprite& sprite, Vec2 velocity, Angle spin) {
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.position = toFloats(sprite.position());
    body.linearVelocity = toFloats(velocity);
    body.angularVelocity = static_cast<float>(spin.inRadians());
    std::vector<b2Vec2> vertices;
    for (const Vec2 vertex : sprite.shape().vertices()) vertices.push_back(toFloats(vertex));
    b2PolygonShape polygon;
    polygon.Set(vertices.data(), static_cast<int32>(vertices.size()));
    b2FixtureDef fixture;
    fixture.shape = &polygon;
    fixture.isSensor = true;
    world.CreateBody(&body)->CreateFixture(&fixture);
}

bench::Result pairsCase(const char* name, double side) {
    Playground playground;
    b2World world({0, 0});
    world.SetContinuousPhysics(false);
    world.SetAllowSleeping(false);
    Random random(1);
    for (int i = 0; i < 10'000; ++i) {
        const Vec2 velocity{random.between(-3, 3), random.between(-3, 3)};
        const Angle spin = Angle::radians(random.between(-2, 2));
        const double radius = i % 100 == 0 ? random.between(1.5, 5) : random.between(0.2, 0.7);
        auto& sprite = playground.add<Tumbler>(velocity, spin);
        sprite.setShape(
            ConvexPolygon::ellipse({radius, radius * random.between(0.6, 1)}, 3 + i % 6));
        sprite.setPosition({random.between(0, side), random.between(0, side)});
        addSensor(world, sprite, velocity, spin);
    }

    std::size_t ourPairs = 0;
    std::size_t peerPairs = 0;
    const bench::Side ours{[&] {
        playground.tick();
        ourPairs = playground.space().overlappingPairs().size();
    }};
    const bench::Side peer{[&] {
        world.Step(1.0F / ticksPerSecond, 1, 1);
        peerPairs = 0;
        for (const b2Contact* contact = world.GetContactList(); contact != nullptr;
             contact = contact->GetNext()) {
            peerPairs += contact->IsTouching() ? 1U : 0U;
        }
    }};
    bench::Result result =
        bench::compare({.name = name, .peer = "Box2D", .goal = 5, .unit = "tick"}, 20, ours, peer);
    result.check = fmt::format("{} / {} pairs (Box2D counts gaps of 2 cm)", ourPairs, peerPairs);
    return result;
}

}  // namespace

void bench::pairs(const Report& report) {
    report(pairsCase("10k, sparse", 300));
    report(pairsCase("10k, dense", 100));
}
