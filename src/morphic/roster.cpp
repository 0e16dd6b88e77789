#include "core/insertion_sort.hpp"

#include <errant/morphic/morph.hpp>
#include <errant/morphic/roster.hpp>

#include <algorithm>

namespace errant::detail {

void Roster::insert(Morph& morph) { changes_.push_back({morph.id(), &morph}); }

void Roster::erase(const Morph& morph) {
    const auto found = std::ranges::lower_bound(entries_, morph.id(), {}, &Entry::id);
    if (found != entries_.end() && found->morph == &morph) {
        found->morph = nullptr;
        hasGaps_ = true;
    } else {
        changes_.push_back({morph.id(), nullptr});
    }
}

std::span<const Roster::Entry> Roster::settle() {
    if (std::exchange(hasGaps_, false)) {
        std::erase_if(entries_, [](const Entry& entry) { return entry.morph == nullptr; });
    }
    if (changes_.empty()) return entries_;

    // Of the changes to one morph, the last counts.
    if (changes_.size() <= 32) {
        insertionSort(changes_, [](const Entry& entry) { return entry.id; });
    } else if (!std::ranges::is_sorted(changes_, {}, &Entry::id)) {
        std::ranges::stable_sort(changes_, {}, &Entry::id);
    }
    auto kept = changes_.begin();
    for (auto change = changes_.begin(); change != changes_.end(); ++change) {
        const bool isLast = change + 1 == changes_.end() || change[1].id != change->id;
        if (isLast && change->morph != nullptr) *kept++ = *change;
    }

    // Merged from the back, so that adding new morphs moves none of the old.
    const std::ptrdiff_t oldCount = std::ssize(entries_);
    entries_.resize(static_cast<std::size_t>(oldCount + (kept - changes_.begin())));
    auto old = entries_.begin() + oldCount;
    for (auto out = entries_.end(); kept != changes_.begin();) {
        *--out = old != entries_.begin() && old[-1].id > kept[-1].id ? *--old : *--kept;
    }
    changes_.clear();
    return entries_;
}

}  // namespace errant::detail
