#include "app/notice.hpp"
#include "app/run.hpp"

#include <filesystem>

namespace errant {

void GameRun::addTools(bool opens) {
    if (!game_.hasTools_ || (options_.headless && !options_.tools)) return;
    Tools::Options options{
        .title = game_.title_,
        .show = [this](std::unique_ptr<Playground> rewound) { showRewound(std::move(rewound)); },
        .goesOn = [this](bool isChanged) { goOn(isChanged); }};
    // A map may need any of the mods, so it goes with the last. The content of a game that has no
    // manifest may be shared with others, which would not know the classes that a map names.
    options.isFolderRead = content_ && (folders_.back().isMod || content_->manifest()) &&
                           std::filesystem::is_directory(folders_.back().path);
    if (options.isFolderRead) options.folder = folders_.back().path;
    tools_ = world_.add<Tools>(world_, *playground_, std::move(options));
    if (opens) tools_->open(true);
}

void GameRun::showRewound(std::unique_ptr<Playground> rewound) {
    if (recorder_) recorder_->catchUp();
    playback_.reset();
    verifier_.reset();
    clearWorld(tools_.get());
    show(std::move(rewound));
    playground_->setWaitsForPlayer(false);
    buildInterface();
    showFaults(world_, faults_);
}

void GameRun::goOn(bool isChanged) {
    Playground& playground = *playground_;
    if (isRewound()) {
        if (recorder_) recorder_ = std::make_unique<Recorder>(playground, std::move(*recorder_));
        startVerifying();
        if (replayed_ && !isChanged) playback_.emplace(playground, *replayed_);
        autosavedAt_ = std::min(autosavedAt_, playground.now());
    }
    if (!isChanged || !replayed_) return;
    playback_.reset();
    replayed_.reset();
    playground.releaseControls();
}

void GameRun::askBefore(const std::function<void()>& action) {
    tools_ && !options_.headless ? tools_->askBefore(action) : action();
}

}  // namespace errant
