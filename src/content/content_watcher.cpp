#include "content/content_watcher.hpp"
#include "content/sources.hpp"

#include <errant/core/log.hpp>

#include <sys/inotify.h>
#include <unistd.h>

namespace errant {

ContentWatcher::ContentWatcher(std::vector<ContentFolder> folders)
    : folders_(std::move(folders)), descriptor_(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    watch();
}

ContentWatcher::~ContentWatcher() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

// Again after each change, which may have made new folders.
void ContentWatcher::watch() const {
    constexpr std::uint32_t changes =
        IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE | IN_MOVE_SELF;
    bool failed = descriptor_ < 0;
    for (const ContentFolder& folder : folders_) {
        std::error_code ignored;
        const bool isFile = std::filesystem::is_regular_file(folder.path, ignored);
        if (isFile && !failed)
            ::inotify_add_watch(
                descriptor_, std::filesystem::absolute(folder.path).parent_path().c_str(), changes);
        content::walkContent(
            folder.path, [&](const std::filesystem::directory_entry& entry, std::error_code error) {
                if (failed || error || !entry.is_directory(error)) return;
                failed = ::inotify_add_watch(descriptor_, entry.path().c_str(), changes) < 0 &&
                         errno == ENOSPC;
            });
    }
    if (failed)
        logWarning("the system allows no more watches on files, so content will not reload");
}

bool ContentWatcher::drain() const {
    std::array<char, 8192> events;
    bool any = false;
    while (::read(descriptor_, events.data(), events.size()) > 0) any = true;
    return any;
}

bool ContentWatcher::hasChanged() {
    // An editor saves in several steps, so it waits for quiet, but not for ever.
    constexpr int longestWait = 5;
    const auto now = std::chrono::steady_clock::now();
    if (descriptor_ < 0 || now < nextLook_) return false;
    nextLook_ = now + std::chrono::milliseconds(80);
    const bool isBusy = drain();
    if (isBusy && ++busyFor_ < longestWait) return false;
    if (std::exchange(busyFor_, 0) == 0) return false;
    watch();
    return true;
}

}  // namespace errant
