#include "content/trial.hpp"

#include <utility>

namespace errant::content {

std::size_t Trial::way(const Node& choice, std::size_t count, Within& within) {
    usesLuck = true;
    Cursor& cursor = cursors_[&choice];
    cursor.count = count;
    visits_.push_back({&cursor, within});
    within = static_cast<Within>(visits_.size() - 1);
    if (mixtures_ > 0 && std::exchange(cursor.movedIn, readings_) != readings_)
        cursor.at = random_.index(count);
    return std::min(cursor.at, count - 1);
}

// Choices that are side by side move together, so the readings add up and do not multiply. One that
// holds others waits for them.
bool Trial::advance() {
    bool hasMore = false;
    if (mixtures_ > 0) visits_.clear();
    for (; !visits_.empty(); visits_.pop_back()) {
        const Visit& visit = visits_.back();
        Cursor& cursor = *visit.cursor;
        if (!visit.holdsUnfinished && cursor.movedIn != readings_) {
            if (cursor.at + 1 >= cursor.count) continue;
            ++cursor.at;
            cursor.movedIn = readings_;
        }
        hasMore = true;
        if (visit.within != withinNone)
            visits_[static_cast<std::size_t>(visit.within)].holdsUnfinished = true;
    }
    ++readings_;
    // Enough to meet nearly every pair of extremes, such as a highest bottom with a lowest top.
    constexpr int mostMixtures = 24;
    return hasMore || (cursors_.size() > 1 && ++mixtures_ <= mostMixtures);
}

}  // namespace errant::content
