#include "app/notice.hpp"
#include "app/run.hpp"

#include <errant/core/files.hpp>
#include <errant/core/log.hpp>
#include <errant/persistence/save_file.hpp>
#include <errant/tools/editor.hpp>

namespace errant {

void GameRun::tellOfFailure() {
    logError(currentErrorMessage());
    showNotice(world_, currentErrorMessage(), 8s);
}

// A game that saves by itself must not do so for one who only watches a recording, or a past that
// is being played again.
bool GameRun::refusesForReplay(const Game::SlotRequest& request) {
    using enum Game::SlotRequest::Kind;
    if (!replayed_ && (!isRewound() || playground_->isPaused())) return false;
    if (request.kind == endAutosave) return true;
    std::string message = "No new game";
    if (request.kind != startAnew) message = request.kind == save ? "Not saved" : "Not loaded";
    message += replayed_ ? ": a recording is playing" : ": the past is replaying. Pause it first.";
    showNotice(world_, message, 4s);
    return true;
}

// A failure is the player's to see. The game goes on as it was.
void GameRun::serveRequests() {
    for (const Game::SlotRequest& request : std::exchange(game_.requests_, {})) {
        if (refusesForReplay(request)) continue;
        const bool endsGame = request.kind == Game::SlotRequest::Kind::load ||
                              request.kind == Game::SlotRequest::Kind::startAnew;
        if (endsGame && tools_ && tools_->editor().hasUnsavedEdits() && !options_.headless) {
            tools_->askBefore([this, request] { game_.requests_.push_back(request); });
            continue;
        }
        try {
            serve(request);
        } catch (...) {
            tellOfFailure();
            failed_ = failed_ || options_.headless;
        }
    }
}

void GameRun::serve(const Game::SlotRequest& request) {
    using enum Game::SlotRequest::Kind;
    switch (request.kind) {
        case save: saveSlot(request.slot); return showNotice(world_, "Saved", 1.5s);
        case load: loadSlot(request.slot); return showNotice(world_, "Loaded", 1.5s);
        case startAnew: return replaceGame([&] { setUpNewGame(newSeed()); });
        case endAutosave:
            isAutosaveEnded_ = true;
            if (isPlayers() && autosavedSeed_ == playground_->seed())
                game_.slots_.erase(Game::autosaveSlot);
    }
}

void GameRun::saveSlot(const std::string& slot) {
    saveGame(*playground_, game_.slots_.path(slot), game_.types_);
    if (tools_) tools_->editor().markSaved();
}

void GameRun::loadSlot(const std::string& slot) {
    std::unique_ptr<Playground> loaded = loadGame(game_.slots_.path(slot), game_.types_, content_);
    if (slot == Game::autosaveSlot) autosavedSeed_ = loaded->seed();
    replaceGame([&] { resume(std::move(loaded)); });
    logDebug("loaded the slot " + slot);
}

void GameRun::replaceGame(const std::function<void()>& start) {
    if (recorder_) {
        logWarning("the recording ends here, since another game was loaded");
        failed_ = !recorder_->finish() || failed_;
    }
    recorder_.reset();
    verifier_.reset();

    replayed_.reset();
    const bool wereToolsOpen = tools_ && tools_->isOpen();
    clearWorld(nullptr);
    start();
    autosavedAt_ = playground_->now();
    isAutosaveEnded_ = false;
    buildInterface();
    showFaults(world_, faults_);
    startVerifying();
    addTools(wereToolsOpen);
}

bool GameRun::isPlayers() const {
    return !options_.headless && !options_.ticks && !options_.autoplay && options_.replay.empty();
}

bool GameRun::autosaves() const {
    return isPlayers() && !menuHost_.isAtTitle && !isRewound() && !isAutosaveEnded_ &&
           game_.autosaveInterval_ > 0s;
}

bool GameRun::autosave(Seconds ifOlderThan) {
    if (!autosaves() || toSeconds(playground_->now() - autosavedAt_) < ifOlderThan) return true;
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
        return true;
    } catch (...) {
        tellOfFailure();
        failed_ = true;
        return false;
    }
}

}  // namespace errant
