#include "app/notice.hpp"
#include "app/run.hpp"

#include <errant/motion/mesh_overlay.hpp>

#include <fmt/core.h>

namespace errant {

void GameRun::offer(std::string_view action, Key key, std::function<void()> response) {
    Actions& actions = world_.actions();
    if (actions.keysOf(action).empty() && !actions.isBound(key)) actions.bind(action, {key});
    actions.onPress(action, std::move(response));
}

// The steps sound about even.
void GameRun::stepVolume(int steps) {
    constexpr std::array levels{0.0, 0.05, 0.1, 0.2, 0.3, 0.45, 0.7, 1.0};
    double& master = game_.volumes_.master;
    const auto* nearest =
        std::ranges::min_element(levels, {}, [&](double each) { return std::abs(each - master); });
    const auto next =
        std::clamp<std::ptrdiff_t>(nearest - levels.begin() + steps, 0, std::ssize(levels) - 1);
    master = levels.at(static_cast<std::size_t>(next));
    showNotice(world_, fmt::format("Volume {:.0f}%", 100 * master), 1.5s);
}

void GameRun::clearWorld(const Morph* kept) {
    for (Morph* each : world_.submorphs()) {
        if (each != &world_.hand() && each != kept) each->remove();
    }
    world_.actions().forgetResponses();
    world_.actions().releaseAll();
}

void GameRun::buildInterface() {
    if (game_.interface_) game_.interface_(world_, *playground_);
    offer(Game::showMeshesAction, Key::f3, [this] {
        for (Morph* each : world_.submorphs()) {
            if (dynamic_cast<MeshOverlay*>(each) != nullptr) return each->remove();
        }
        // Over the playground, and under the rest of the interface.
        world_.add<MeshOverlay>(world_, *playground_).goBehind();
        playground_->goBehind();
    });
    if (game_.hasTools_) offer(Game::toolsAction, Key::f12, [this] { toggleTools(); });
    offer(Game::quieterAction, Key::f6, [this] { stepVolume(-1); });
    offer(Game::louderAction, Key::f7, [this] { stepVolume(1); });
    offer(Game::musicAction, Key::f8, [this] {
        double& music = game_.volumes_.music;
        const bool wasOn = music > 0;
        if (wasOn) musicVolume_ = music;
        music = wasOn ? 0 : musicVolume_;
        showNotice(world_, wasOn ? "Music off" : "Music on", 1.5s);
    });
}

}  // namespace errant
