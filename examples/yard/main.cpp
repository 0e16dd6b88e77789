// A yard with one of each way of getting around. Most of it is JSON, in assets/yard: the door, the
// crates, the raft, the road and the marsh, and an arch that a gnome fits under and an ogre does
// not. Riding, throwing and flying are below.

#include <errant/errant.hpp>

using namespace errant;

namespace {

/// Removes a thrown stone when it has flown, and makes what it hits flash.
class Pebble : public Responsibility<Pebble, SpriteComponent> {
public:
    void attached() override {
        agency().listen<&Pebble::onBump>(*this);
        agency().listen<&Pebble::onEnd>(*this);
    }

private:
    void onBump(const Bumped& bump) const {
        if (&bump.mover != &sprite()) return;
        playground().cue({"hit", &sprite()});
        bump.obstacle.setTint(Color::hex(0xffffff).withAlpha(0.7));
        bump.obstacle.tween("tint", Color::clear(), 0.4s);
    }
    void onEnd(const TaskEnded& /*signal*/) const { sprite().remove(); }
};

/// Lets the player mount a pony that is near, and throw stones at the pointer.
class Knacks : public Responsibility<Knacks, SpriteComponent> {
public:
    void step(Seconds /*dt*/) override {
        const Controls& controls = playground().controls();
        if (controls.wasPressed("ride")) ride();
        if (controls.wasPressed("throw")) throwAt(controls.pointer());
    }

private:
    void ride() const {
        if (Riding::mountOf(sprite()) != nullptr) {
            Riding::dismount(sprite());
        } else if (Sprite* pony = playground().space().nearest(
                       sprite().place(), 2, [](const Sprite& each) { return each.isA("Pony"); })) {
            Riding::mount(sprite(), *pony);
        }
    }

    void throwAt(Vec2 aim) const {
        Sprite& thrower = CollisionEngine::bodyOf(sprite());
        const auto isCreature = [&](const Sprite& each) {
            return each.agency().find<Activity>() != nullptr && !each.isWithin(thrower);
        };
        const Handle<Sprite> target(playground().space().nearest(aim, 1, isCreature));
        Sprite& stone = playground().spawn("ThrownStone", thrower.place(),
                                           {.heading = (aim - thrower.place()).angle()});
        stone.agency().install<SweptLine>(target, thrower);
        stone.agency().install<Pebble>();
        playground().cue({"swing", &sprite()});
    }
};

/// Takes wing while the hero is within its sprite's shape, and comes down again afterwards.
class Startle : public Responsibility<Startle, SpriteComponent> {
public:
    void attached() override {
        agency().listen<&Startle::onEntry>(*this);
        agency().listen<&Startle::onExit>(*this);
    }

private:
    [[nodiscard]] std::vector<Footing*> flock() const {
        std::vector<Footing*> birds;
        for (Sprite* each : playground().space().inRadius(sprite().place(), 8)) {
            if (each->isA("Pigeon")) birds.push_back(&each->agency().ensure<Footing>());
        }
        return birds;
    }
    void onEntry(const ZoneEntered& /*signal*/) const {
        for (Footing* bird : flock()) bird->takeOff(random().between(3, 4.5));
    }
    void onExit(const ZoneLeft& /*signal*/) const {
        for (Footing* bird : flock()) bird->land();
    }
};

void setUp(Playground& playground) {
    playground.camera().setZoom(38);
    playground.spawn("Yard", {});
    playground.hero()->agency().install<Knacks>();
    playground.spawn("BirdTable", {16, 5}).agency().install<Startle>();
}

}  // namespace

int main(int argc, char** argv) {
    Game game("The Yard");
    game.define<Pebble>("Pebble");
    game.define<Knacks>("Knacks");
    game.define<Startle>("Startle");
    game.addContent("meadow");
    game.addContent("yard");
    game.setInterface([&game](World& world, Playground& playground) {
        addPlainInterface(game, world, playground);
        world.actions().bind("ride", {Key::e, Key::padA});
        world.actions().bind("throw", {Key::mouseLeft});
        world.add<Pinned>(Vec2{1, 0})
            .add<RowLayout>(LayoutStyle{.padding = 9, .background = theme::panel})
            .add<Label>("E mounts the pony   ·   Click throws a stone   ·   F3 shows paths",
                        TextStyle{.size = 14, .color = theme::dimText});
    });
    return game.run(argc, argv, setUp);
}
