#include "app/notice.hpp"
#include "app/run.hpp"

#include <errant/core/files.hpp>
#include <errant/core/log.hpp>
#include <errant/persistence/save_file.hpp>

namespace errant {

void GameRun::tellOfFailure() {
    logError(currentErrorMessage());
    showNotice(world_, currentErrorMessage(), 8s);
}

// A failure is the player's to see. The game goes on as it was.
void GameRun::serveRequests() {
    for (const Game::SlotRequest& request : std::exchange(game_.requests_, {})) {
        // A game that saves by itself must not do so for one who only watches a replay.
        if (playback_) continue;
        try {
            request.isSave ? saveSlot(request.slot) : loadSlot(request.slot);
            showNotice(world_, request.isSave ? "Saved" : "Loaded", 1.5s);
        } catch (...) {
            tellOfFailure();
            failed_ = failed_ || options_.headless;
        }
    }
}

void GameRun::saveSlot(const std::string& slot) {
    saveGame(*playground_, game_.slots_.path(slot), game_.types_);
}

void GameRun::loadSlot(const std::string& slot) {
    std::unique_ptr<Playground> loaded = loadGame(game_.slots_.path(slot), game_.types_, content_);
    if (recorder_) {
        logWarning("the recording ends here, since another game was loaded");
        failed_ = !recorder_->finish() || failed_;
    }
    recorder_.reset();
    verifier_.reset();

    // The interface refers to the old playground, so it goes too, and is built again.
    for (Morph* each : world_.submorphs()) {
        if (each != &world_.hand()) each->remove();
    }
    world_.actions().forgetResponses();
    world_.actions().releaseAll();
    resume(std::move(loaded));
    if (slot == Game::autosaveSlot) autosavedSeed_ = playground_->seed();
    autosavedAt_ = playground_->now();
    logDebug("loaded the slot " + slot);
    buildInterface();
    showFaults(world_, faults_);
    if (options_.verifySaves) verifier_.emplace(*playground_, game_.types_);
}

void GameRun::autosave(Seconds ifOlderThan) {
    const bool isPlayers =
        !options_.headless && !options_.ticks && !options_.autoplay && options_.replay.empty();
    if (!isPlayers || game_.autosaveInterval_ <= 0s ||
        toSeconds(playground_->now() - autosavedAt_) < ifOlderThan)
        return;
    autosavedAt_ = playground_->now();
    try {
        const std::string bytes =
            inContext("cannot autosave", [&] { return packSave(*playground_, game_.types_); });
        const std::string path = game_.slots_.path(Game::autosaveSlot);
        // Starting or loading another game by mistake must not cost the old one.
        if (autosavedSeed_ != playground_->seed())
            game_.slots_.rename(Game::autosaveSlot, "autosave before");
        autosavedSeed_ = playground_->seed();
        writeFile(path, bytes);
    } catch (...) {
        tellOfFailure();
        failed_ = true;
    }
}

}  // namespace errant
