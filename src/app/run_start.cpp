#include "app/run.hpp"

#include <errant/behavior/activities.hpp>
#include <errant/behavior/quest.hpp>
#include <errant/core/log.hpp>
#include <errant/motion/cartographer.hpp>
#include <errant/motion/responses.hpp>
#include <errant/persistence/save_file.hpp>
#include <errant/regions/region_map.hpp>

#include <fmt/core.h>

#include <random>

namespace errant {

std::uint64_t GameRun::newSeed() {
    const std::uint64_t seed = std::random_device()();
    logInfo(fmt::format("seed {}", seed));
    return seed;
}

void GameRun::show(std::unique_ptr<Playground> playground) {
    playground_ = *playground;
    playground->setTypes(game_.types_);
    playground->setLanguage(options_.language);
    playground->setKeepsDiaries(game_.hasTools_);
    if (!playground->content()) playground->setContent(content_);
    world_.adopt(std::move(playground));
    sound_.listenTo(*playground_);
}

void GameRun::resume(std::unique_ptr<Playground> loaded) {
    show(std::move(loaded));
    playground_->releaseControls();
    // For a player it gets another chance, as the fault may have been mended since. A headless run
    // must go on as the one that was saved would have.
    playground_->forEachWithin([&](Morph& morph) {
        if (morph.fault().empty()) return;
        logWarning(fmt::format("{} (id {}) was saved after it had thrown: {}",
                               game_.types_.nameOf(morph), morph.id(), morph.fault()));
        if (!options_.headless) morph.restart();
        failed_ = failed_ || options_.headless;
    });
}

void GameRun::setUpNewGame(std::uint64_t seed) {
    show(create<Playground>(seed));
    playground_->agency().install<Cartographer>();
    if (!options_.map.empty()) {
        if (!content_) throw Error("--map: the game has no content; name a folder with --mods");
        content_->start(*playground_, options_.map);
    } else if (setUp_) {
        setUp_(*playground_);
    }
    // A game that is played by turns may wait for the player before its first tick.
    for (Morph* each : playground_->submorphs()) {
        if (auto* map = dynamic_cast<RegionMap*>(each)) map->populate();
    }
    CameraArea::settleCamera(*playground_);
}

void GameRun::begin() {
    const bool continues = options_.resume && game_.slots_.has(Game::autosaveSlot);
    if (continues) options_.load = game_.slots_.path(Game::autosaveSlot);
    if (options_.resume && !continues)
        logInfo("there is no autosave to continue, so this is a new game");
    if (options_.autoplay && !options_.replay.empty())
        logWarning("--autoplay is ignored in a replay");
    if (options_.seed && !(options_.load.empty() && options_.replay.empty()))
        logWarning("--seed is ignored, since the file has its own");

    if (!options_.replay.empty()) {
        const Recording& recording =
            replayed_.emplace(Recording::load(options_.replay, game_.types_, content_));
        show(recording.stateAt(options_.seek.value_or(recording.firstTick())));
        playback_.emplace(*playground_, recording);
        return;
    }
    if (options_.load.empty()) {
        setUpNewGame(options_.seed ? *options_.seed : newSeed());
    } else {
        resume(loadGame(options_.load, game_.types_, content_));
        if (continues) autosavedSeed_ = playground_->seed();
    }
    if (options_.autoplay && playground_->hero() != nullptr && !playground_->isAutoplaying()) {
        playground_->setAutoplaying(true);
        Agency& agency = playground_->hero()->agency();
        game_.autoplay_(*playground_->hero());
        // A quest would wait for the player to let go.
        if (agency.find<Quest>() != nullptr && agency.find<Steered>() != nullptr)
            agency.install<Idle>();
    }
}

}  // namespace errant
