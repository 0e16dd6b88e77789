#pragma once

#include "support/content.hpp"
#include "support/process.hpp"

#include <errant/story.hpp>

#include <ranges>

namespace support {

/// A playground with a hero at the origin, and this content beside some that all stories share.
class StoryStage {
public:
    explicit StoryStage(const std::string& templates = {}, std::uint64_t seed = 1)
        : ground(world.add<Playground>(seed)), you(addHero(ground, templates)) {}

    Sprite& spawn(std::string_view id, Vec2 place) { return ground.spawn(id, place); }
    void run(Tick ticks) { runTicks(world, ticks); }
    bool until(const std::function<bool()>& done, Tick most = 3600) {
        return runUntil(world, done, most);
    }

    static std::string contentWith(const std::string& templates) {
        return R"([{"Id": "Person", "Components": [{"Shape": {"radius": 0.3}}, {"Speed": 4}, {"HitPoints": 10}, {"Notable": {}}]},
          {"Id": "You", "BaseTemplates": ["Person"], "Components": [{"Player": {}}, {"Steered": {}}, {"Intel": {}}, {"Purse": 50}, {"Inventory": {}}]},
          {"Id": "Thing", "Components": [{"Shape": {"radius": 0.1}}, {"Portable": {}}]},
          {"Id": "Bone", "BaseTemplates": ["Thing"], "Components": [{"Labeled": "bone"}, {"MonetaryValue": 10}, {"Weight": 100}]},
          {"Id": "Ring", "BaseTemplates": ["Thing"], "Components": [{"Labeled": "ring"}, {"Notable": 5}, {"MonetaryValue": 20}]})" +
               (templates.empty() ? "" : ",\n" + templates) + "]";
    }

    bool use(Sprite& thing) { return Offer::of(thing)->take(you, thing); }
    [[nodiscard]] Conversation* talk() const { return you.agency().find<Conversation>(); }
    [[nodiscard]] std::vector<std::string> answers() const {
        return talk()->answers() | std::views::transform([](const Conversation::Answer& each) {
                   return each.isOpen ? each.text : "(" + each.text + ")";
               }) |
               std::ranges::to<std::vector>();
    }
    [[nodiscard]] bool knows(std::string_view topic) const {
        return Intel::of(you).find(topic) != nullptr;
    }

    /// True if it and a copy that was saved and loaded keep the same hash for that long.
    bool goesOnAlikeWhenLoaded(Tick ticks = 1000) {
        const Scratch scratch;
        saveGame(ground, scratch / "save", contentTypes());
        const std::unique_ptr<Playground> loaded =
            loadGame(scratch / "save", contentTypes(), ground.content());
        for (; ticks > 0; ticks -= 50) {
            runTicks(ground, 50);
            runTicks(*loaded, 50);
            if (stateHash(ground, contentTypes()) != stateHash(*loaded, contentTypes()))
                return false;
        }
        return ground.faultCount() == 0;
    }

    World world;
    Playground& ground;
    Sprite& you;

private:
    static Sprite& addHero(Playground& playground, const std::string& templates) {
        playground.setTypes(contentTypes());
        playground.setContent(contentOf(contentWith(templates)));
        playground.agency().install<Cartographer>();
        return playground.spawn("You", {});
    }
};

inline bool holds(Sprite& holder, std::string_view kind) {
    return Inventory::of(holder).find(kind) != nullptr;
}

}  // namespace support
