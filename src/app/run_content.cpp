#include "app/console.hpp"
#include "app/notice.hpp"
#include "app/run.hpp"

#include <errant/core/log.hpp>

namespace errant {

void GameRun::loadContent() {
    if (folders_.empty()) return;
    // Before reading, so that no edit falls between the two.
    if (options_.replay.empty()) watcher_.emplace(folders_);
    try {
        content_ = Content::load(folders_, game_.types_);
    } catch (const ContentError& error) {
        if (options_.replay.empty()) throw;
        logWarning("the content has faults, but a recording holds its own. The first: " +
                   error.faults().front().text());
        return;
    }
    const std::optional<Manifest> manifest = content_->manifest();
    if (!manifest) return;
    if (options_.language.empty()) options_.language = manifest->language;
    game_.title_ = manifest->title;
    if (!manifest->hasTools) game_.leaveOutTools();
    if (game_.isOnlyContent_) game_.slots_ = SaveSlots(manifest->title);
}

// A broken edit is the author's to see. The game goes on with the last good content.
void GameRun::reloadIfChanged() {
    // A reload would end the future of a game that is rewound, so it waits.
    if (!watcher_ || isRewound() || !watcher_->hasChanged()) return;
    std::shared_ptr<const Content> edited;
    try {
        edited = Content::load(folders_, game_.types_);
    } catch (const ContentError& error) {
        if (faults_ != error.faults()) printFaults(error);
        faults_ = error.faults();
        showFaults(world_, faults_);
        return;
    }
    const bool isMended = !std::exchange(faults_, {}).empty();
    showFaults(world_, faults_);
    if (edited->hasSourcesOf(*content_) && !isMended) return;
    content_ = std::move(edited);
    playground_->setContent(content_);
    logInfo("content reloaded");
    showNotice(world_, "Content reloaded", 1.5s);
}

}  // namespace errant
