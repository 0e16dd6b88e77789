#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace errant {

/// Sorts items whose keys are spread fairly evenly: first into as many strips as there are items,
/// by counting, which leaves only a few in each to compare. It keeps its memory between calls.
template <class Item>
class SpreadSort {
public:
    /// `key` gives a number that never falls in the order of `less`, mostly from `low` to `high`.
    template <class Key, class Less>
    void operator()(std::vector<Item>& items, double low, double high, Key key, Less less) {
        const auto strips = static_cast<double>(items.size());
        const auto stripOf = [&, perUnit = strips / (high - low)](const Item& item) {
            return static_cast<std::size_t>(
                std::min(strips, std::max(0.0, (key(item) - low) * perUnit)));
        };
        ends_.assign(items.size() + 1, 0);
        for (const Item& item : items) ++ends_[stripOf(item)];
        std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), std::ptrdiff_t{0});
        unsorted_.swap(items);
        items.resize(unsorted_.size());
        for (const Item& item : unsorted_) items.begin()[ends_[stripOf(item)]++] = item;
        for (std::ptrdiff_t start = 0; const std::ptrdiff_t end : ends_) {
            if (end - start > 1) std::sort(items.begin() + start, items.begin() + end, less);
            start = end;
        }
    }

private:
    std::vector<Item> unsorted_;
    std::vector<std::ptrdiff_t> ends_;
};

}  // namespace errant
