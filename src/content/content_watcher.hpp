#pragma once

#include <errant/content/content.hpp>

#include <chrono>

namespace errant {

/// Notices when a file under some folders is saved, added or removed. It reads none of them.
class ContentWatcher {
public:
    /// If the system cannot watch them, it says so in the log and never sees a change.
    explicit ContentWatcher(std::vector<ContentFolder> folders);
    ContentWatcher(const ContentWatcher&) = delete;
    ContentWatcher& operator=(const ContentWatcher&) = delete;
    ~ContentWatcher();

    /// True once for each burst of changes, a tenth of a second after it. Call it at every tick.
    [[nodiscard]] bool hasChanged();

private:
    void watch() const;
    [[nodiscard]] bool drain() const;

    std::vector<ContentFolder> folders_;
    int descriptor_;
    std::chrono::steady_clock::time_point nextLook_;
    /// For how many looks in a row there have been changes.
    int busyFor_ = 0;
};

}  // namespace errant
