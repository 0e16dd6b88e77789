#include "app/console.hpp"
#include "app/plugins.hpp"
#include "app/run.hpp"
#include "app/signals.hpp"

#include <errant/ambience/soundscape.hpp>
#include <errant/app/game.hpp>
#include <errant/behavior/missions.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/core/files.hpp>
#include <errant/magic/ability.hpp>
#include <errant/motion/cartographer.hpp>
#include <errant/regions/region_map.hpp>
#include <errant/senses/player_view.hpp>
#include <errant/story/scenario.hpp>
#include <errant/tools/tools.hpp>
#include <errant/turns/timekeeper.hpp>
#include <errant/widgets/button.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/panel.hpp>
#include <errant/widgets/progress_bar.hpp>
#include <errant/widgets/slider.hpp>
#include <errant/widgets/text_field.hpp>
#include <errant/widgets/tree_view.hpp>

namespace errant {

TypeRegistry standardTypes() {
    TypeRegistry types;
    Playground::defineTypes(types);
    Task::defineTypes(types);
    Content::defineTypes(types);
    Cartographer::defineTypes(types);
    PlayerView::defineTypes(types);
    Timekeeper::defineTypes(types);
    RegionMap::defineTypes(types);
    Fighter::defineTypes(types);
    Abilities::defineTypes(types);
    Soundscape::defineTypes(types);
    Tools::defineTypes(types);
    Scenario::defineTypes(types);
    types.define<Label>("Label");
    types.define<Button>("Button");
    types.define<ProgressBar>("ProgressBar");
    types.define<RowLayout>("RowLayout");
    types.define<ColumnLayout>("ColumnLayout");
    types.define<Pinned>("Pinned");
    types.defineYielding<ScrollList>("ScrollList");
    types.defineYielding<TreeView>("TreeView");
    types.defineYielding<TextField>("TextField");
    types.defineYielding<Slider>("Slider");
    types.defineYielding<Panel>("Panel");
    return types;
}

Game::Game(std::string title, std::string saveFolder)
    : title_(std::move(title)),
      slots_(std::move(saveFolder)),
      types_(standardTypes()),
      autoplay_([](Sprite& hero) { hero.agency().install<Wander>(15.0); }) {}

Game Game::ofContent() {
    Game game("A game");
    game.isOnlyContent_ = true;
    return game;
}

int Game::run(int argc, const char* const* argv, const SetUp& setUp) {
    const SignalGuard signals;
    return reportingErrors([&] {
        std::variant<Options, int> parsed = parseOptions(title_, isOnlyContent_, argc, argv);
        if (const int* status = std::get_if<int>(&parsed)) return *status;
        Options options = std::get<Options>(std::move(parsed));
        setLogLevel(options.logLevel);
        for (const std::string& path : options.plugins) loadPlugin(path, types_);
        if (options.schema) {
            printResult(contentSchema(types_));
            return 0;
        }

        std::vector<ContentFolder> folders;
        folders.reserve(contentFolders_.size() + 1 + options.mods.size());
        for (const std::string& name : contentFolders_) folders.push_back({findAsset(name), false});
        if (isOnlyContent_) folders.push_back({options.folder, false});
        for (const std::string& path : options.mods) folders.push_back({path});
        if (options.check) {
            finishCheck(Content::load(folders, types_), types_);
            return 0;
        }
        quitting_ = false;
        return GameRun(*this, std::move(options), std::move(folders), setUp).play();
    });
}

int Game::run(int argc, const char* const* argv) {
    return run(argc, argv, [](Playground& playground) {
        const auto* content = dynamic_cast<const Content*>(playground.content().get());
        if (content == nullptr)
            throw Error("the game has no content to start from: call addContent");
        content->start(playground);
    });
}

}  // namespace errant
