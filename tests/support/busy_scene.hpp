#pragma once

#include <errant/errant.hpp>

namespace support {

/// A small playground that soon has each of Errant's own types in mid-run.
inline void buildBusyScene(errant::Playground& playground) {
    using namespace errant;
    const auto add = [&](const char* name, Vec2 place) -> Sprite& {
        auto& sprite = playground.add<Sprite>();
        sprite.setName(name);
        sprite.setPosition(place);
        return sprite;
    };
    Sprite& hero = add("hero", {0, 0});
    hero.agency().install<Speed>(3.0);
    hero.agency().install<Steered>();
    hero.add<Pinned>(Vec2{0.5, 1}, 0).add<RowLayout>().add<Label>("Zoë", TextStyle{.size = 0.4});
    playground.setHero(hero);

    Sprite& gnome = add("gnome", {4, 0});
    Sprite& larder = add("larder", {7, 3});
    larder.agency().install<Solid>();
    larder.setLook({LookWall{.top = 0.5}, LookSlice{.height = 0.5}, LookShadow{}, LookGlow{},
                    LookSheet{.image = Image(2, 1, {Color::hex(0xff0000), Color::hex(0x0000ff)}),
                              .frameWidth = 1,
                              .clips = {{.name = "spin", .count = 2}}}});
    larder.agency().install<PlayingClip>("spin");
    larder.setAlarm("rot", 100s);
    larder.tween("tint", Color::hex(0x00ff00), 20s);
    for (const double x : {5.0, 9.0}) add("acorn", {x, -1}).setScale(0.3);
    gnome.agency()
        .install<Quest>("winter is coming")
        .addGoal<GatherGoal>("acorn", 2, larder)
        .addGoal<ReachGoal>(Vec2{0, 9});
    gnome.agency().install<Wariness>(hero, 2.5);

    Sprite& guard = add("guard", {-4, 0});
    guard.agency().install<Patrol>(std::vector<Vec2>{{-4, 3}, {-7, 0}},
                                   Patrol::Options{.pause = 300ms});
    Sprite& ghost = add("ghost", {-8, 5});
    ghost.agency().install<PassingThrough>();
    ghost.agency().install<Follow>(guard);
    ghost.agency().delegate<Speed>(hero.agency());
    add("moth", {0, -6}).agency().install<Wander>(3.0);
}

/// Holds "right" from tick 40 to tick 100, which takes the hero close enough to scare the gnome.
inline void playBusyScene(errant::Playground& playground, errant::Tick ticks) {
    for (; ticks > 0; --ticks) {
        if (playground.now() == 40 || playground.now() == 100) {
            playground.deliver(playground, {.kind = errant::EventKind::action,
                                            .strength = playground.now() == 40 ? 1.0 : 0.0,
                                            .text = "right"});
        }
        playground.tick();
    }
}

}  // namespace support
