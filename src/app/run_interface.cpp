#include "app/notice.hpp"
#include "app/run.hpp"

#include <errant/motion/mesh_overlay.hpp>

#include <fmt/core.h>

namespace errant {

void GameRun::offer(std::string_view action, Key key, std::function<void()> response) {
    world_.actions().bindIfFree(action, {key});
    world_.actions().onPress(action, std::move(response));
}

// The steps sound about even.
void GameRun::stepVolume(int steps) {
    constexpr std::array levels{0, 5, 10, 20, 30, 45, 70, 100};
    const int master = settings_.percent(Dial::masterVolume);
    const auto* nearest =
        std::ranges::min_element(levels, {}, [&](int each) { return std::abs(each - master); });
    const auto next =
        std::clamp<std::ptrdiff_t>(nearest - levels.begin() + steps, 0, std::ssize(levels) - 1);
    const int level = levels.at(static_cast<std::size_t>(next));
    settings_.setPercent(Dial::masterVolume, level);
    showNotice(world_, fmt::format("Volume {}%", level), 1.5s);
}

void GameRun::clearWorld(const Morph* kept) {
    for (Morph* each : world_.submorphs()) {
        if (each != &world_.hand() && each != kept) each->remove();
    }
    world_.actions().forgetResponses();
    world_.actions().releaseAll();
}

void GameRun::buildInterface() {
    menuHost_.isAtTitle = false;
    if (game_.interface_) game_.interface_(world_, *playground_);
    menuHost_.wantsTitle = false;
    settings_.apply();
    offer(Game::showMeshesAction, Key::f3, [this] {
        for (Morph* each : world_.submorphs()) {
            if (dynamic_cast<MeshOverlay*>(each) != nullptr) return each->remove();
        }
        // Over the playground, and under the rest of the interface.
        world_.add<MeshOverlay>(world_, *playground_).goBehind();
        playground_->goBehind();
    });
    if (game_.hasTools_) {
        offer(Game::toolsAction, Key::f12, [this] {
            if (tools_) tools_->toggle();
        });
    }
    offer(Game::quieterAction, Key::f6, [this] { stepVolume(-1); });
    offer(Game::louderAction, Key::f7, [this] { stepVolume(1); });
    offer(Game::musicAction, Key::f8,
          [this] { showNotice(world_, settings_.toggleMusic() ? "Music on" : "Music off", 1.5s); });
}

}  // namespace errant
