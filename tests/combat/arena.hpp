#pragma once

#include "support/content.hpp"

#include <errant/combat.hpp>

/// A playground with all of Errant's types, in which creatures have a radius of 0.3 m.
class Arena : public testing::Test {
protected:
    Arena() {
        playground.setTypes(contentTypes());
        playground.agency().install<Cartographer>();
    }
    ~Arena() override { EXPECT_EQ(world.faultCount(), 0); }

    /// "red" and "blue" are foes.
    Sprite& addCreature(Vec2 place, const std::string& side, int life = 100) {
        Sprite& creature = addSprite(playground, place, side);
        creature.setShape(ConvexPolygon::regular(12, 0.3));
        creature.agency().install<Factions>(
            std::vector{side},
            side == "red" ? std::vector<std::string>{"blue"} : std::vector<std::string>());
        creature.agency().install<HitPoints>(life);
        creature.agency().install<Speed>(3.0);
        return creature;
    }

    static Sprite& arm(Sprite& sprite, const Weapon::Traits& traits = {}, int damage = 5,
                       Effects effects = {}) {
        sprite.agency().install<Weapon>(traits, std::move(effects));
        sprite.agency().install<CausesDamage>(damage);
        return sprite;
    }

    static int lostBy(const Sprite& creature) {
        return HitPoints::of(creature)->maximum() - HitPoints::of(creature)->current();
    }

    /// One whole attack, and what the target lost by it.
    int blow(Sprite& attacker, Sprite& target) {
        const int before = lostBy(target);
        EXPECT_TRUE(Fighter::of(attacker).attack(target));
        EXPECT_TRUE(runUntil(playground, [&] { return Fighter::of(attacker).isReady(); }));
        return lostBy(target) - before;
    }

    void load(const std::string& json) { playground.setContent(contentOf(json)); }
    void runFor(Seconds span) { runTicks(playground, toTicks(span)); }

    [[nodiscard]] std::vector<std::string> log() const {
        std::vector<std::string> lines;
        if (const auto* chronicle = playground.agency().find<Chronicle>()) {
            for (const Chronicle::Entry& each : chronicle->entries())
                lines.push_back(chronicle->inWords(each));
        }
        return lines;
    }

    template <class T>
    [[nodiscard]] std::vector<T*> all() const {
        std::vector<T*> found;
        for (Morph* each : playground.submorphs()) {
            if (auto* wanted = dynamic_cast<T*>(each)) found.push_back(wanted);
        }
        return found;
    }

    /// Saves now, and compares the hashes of the copy and the original at each tick to come.
    void expectASaveToHold(Tick ticks = 1000) {
        const auto copy = restoreSnapshot(takeSnapshot(playground, contentTypes()), contentTypes(),
                                          playground.content());
        for (Tick i = 0; i < ticks; ++i) {
            ASSERT_EQ(stateHash(*copy, contentTypes()), stateHash(playground, contentTypes()))
                << firstDifference(playground, *copy, contentTypes());
            copy->tick();
            playground.tick();
        }
    }

    World world;
    Playground& playground = world.add<Playground>(5U);
};

inline const Weapon::Traits spear{
    .impacter = Weapon::blade(0.9), .arc = {}, .thrust = 0.8, .knockback = 0};
inline const Weapon::Traits dagger{
    .impacter = Weapon::blade(0.3), .arc = {}, .thrust = 0.3, .knockback = 0};
inline const Weapon::Traits bow{.knockback = 0, .range = 20, .scatter = {}};
