#pragma once

#include <algorithm>

namespace errant {

/// A stable sort that, unlike the standard one, allocates nothing. It is for a few items.
template <class Range, class Key>
void insertionSort(Range& items, const Key& key) {
    for (auto next = items.begin(); next != items.end(); ++next) {
        const auto place = std::ranges::upper_bound(items.begin(), next, key(*next), {}, key);
        std::rotate(place, next, next + 1);
    }
}

}  // namespace errant
