#include "app/run.hpp"
#include "app/signals.hpp"

#include <errant/app/game.hpp>
#include <errant/behavior/missions.hpp>
#include <errant/widgets/button.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/progress_bar.hpp>

namespace errant {

TypeRegistry standardTypes() {
    TypeRegistry types;
    Playground::defineTypes(types);
    Task::defineTypes(types);
    types.define<Label>("Label");
    types.define<Button>("Button");
    types.define<ProgressBar>("ProgressBar");
    types.define<RowLayout>("RowLayout");
    types.define<ColumnLayout>("ColumnLayout");
    types.define<Pinned>("Pinned");
    return types;
}

Game::Game(std::string title, std::string saveFolder)
    : title_(std::move(title)),
      slots_(std::move(saveFolder)),
      types_(standardTypes()),
      autoplay_([](Sprite& hero) { hero.agency().install<Wander>(15.0); }) {}

int Game::run(int argc, const char* const* argv, const SetUp& setUp) {
    const SignalGuard signals;
    try {
        std::variant<Options, int> parsed = parseOptions(title_, argc, argv);
        if (const int* status = std::get_if<int>(&parsed)) return *status;
        setLogLevel(std::get<Options>(parsed).logLevel);
        quitting_ = false;
        return GameRun(*this, std::get<Options>(std::move(parsed)), setUp).play();
    } catch (...) {
        logError(currentErrorMessage());
        return 1;
    }
}

}  // namespace errant
