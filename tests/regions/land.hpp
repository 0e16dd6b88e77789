#pragma once

#include "support/content.hpp"

#include <errant/playground/perception.hpp>

namespace support {

/// Templates that the tests of regions share. `more` holds "World", and ends with no comma.
inline std::string landWith(const std::string& more) {
    return R"([
      {"Id": "You", "Components": [{"Player": {}}, {"Shape": {"radius": 0.3}}, {"Speed": 6}]},
      {"Id": "Tree", "Components": [{"Solid": {}}, {"Shape": {"radius": 0.4}}, {"Height": {"Between": [3, 6]}}]},
      {"Id": "Deer", "Components": [{"Wander": 12}, {"Speed": 3}, {"Wariness": {"threat": "hero"}}]},
      {"Id": "Gem", "Components": [{"Name": "gem"}, {"Shape": {"radius": 0.1}}]},
      {"Id": "Land", "Abstract": true, "Class": "RegionMap", "Components": [
        {"Hero": "You"}, {"Near": 30}, {"Far": 50}, {"Subdivision": {"size": 20, "cells": "square"}}]},
    )" + more +
           "]";
}

/// A playground in which the template "World" has been spawned and populated.
class Land : public Stocked {
public:
    Land() : Stocked("[]") {}
    explicit Land(const std::string& more, std::uint64_t seed = 1) : Stocked(landWith(more), seed) {
        Cartographer::of(*this);
        map = spawn<RegionMap>("World", {});
        map->populate();
    }

    Handle<RegionMap> map;
};

/// The same, for a world of these components.
inline std::string worldOf(const std::string& components) {
    return R"({"Id": "World", "BaseTemplates": "Land", "Components": [)" + components + "]}";
}

/// Takes the hero there, and waits until all that it left is suspended and all about it is whole.
inline void visit(Playground& playground, Vec2 place) {
    playground.hero()->teleport(place);
    runTicks(playground, 2 * ticksPerSecond + 1);
    EXPECT_EQ(playground.faultCount(), 0);
}

inline constexpr Vec2 farAway{5000, 5000};

/// A line for each sprite that is no creature, near a place, in an order that ignores ids.
inline std::vector<std::string> sceneryAround(Playground& playground, Vec2 place, double radius) {
    std::vector<std::string> lines;
    for (const Sprite* each : playground.space().inRadius(place, radius)) {
        if (Perception::isCreature(*each) || detail::isKindOf<LocalPower>(*each)) continue;
        const Vec2 at = each->place() - place;
        lines.push_back(testing::PrintToString(std::tuple(
            each->templateId(), each->name(), std::llround(at.x * 1e5), std::llround(at.y * 1e5),
            each->height(), each->scale(), each->shape().area())));
    }
    std::ranges::sort(lines);
    return lines;
}

inline std::unique_ptr<Playground> reloaded(Playground& playground) {
    static const TypeRegistry types = [] {
        TypeRegistry all = standardTypes();
        all.define<Kit>("Kit");
        all.define<Ogre>("Ogre");
        all.define<Land>("Land");
        return all;
    }();
    return unpackSave(packSave(playground, types), types, playground.content());
}

}  // namespace support
