#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace errant::nav {

/// Gives back indices by their estimates, least first, and of equals the newest. It is a heap of
/// four branches, and compares whole numbers with no branch that could be mispredicted.
class OpenList {
public:
    [[nodiscard]] bool empty() const { return size_ == 0; }
    void clear() {
        std::fill_n(keys_.begin(), size_, vacant);
        size_ = 0;
    }

    /// The estimate must not be below 0.
    void push(float estimate, std::uint32_t index) {
        if (size_ + 8 > keys_.size()) keys_.resize(2 * keys_.size(), vacant);
        const std::uint64_t key =
            std::uint64_t{std::bit_cast<std::uint32_t>(estimate)} << 32U | ~index;
        std::size_t at = size_++;
        for (; at > 0 && key < keys_[(at - 1) / 4]; at = (at - 1) / 4)
            keys_[at] = keys_[(at - 1) / 4];
        keys_[at] = key;
    }

    std::uint32_t pop() {
        const auto top = static_cast<std::uint32_t>(~keys_[0]);
        const std::uint64_t last = keys_[--size_];
        keys_[size_] = vacant;
        if (size_ == 0) return top;
        std::size_t at = 0;
        for (std::size_t first = 1; first < size_; first = 4 * at + 1) {
            const std::uint64_t* four = &keys_[first];
            const std::uint64_t left = std::min(four[0], four[1]);
            const std::uint64_t right = std::min(four[2], four[3]);
            const std::uint64_t least = std::min(left, right);
            if (last < least) break;
            keys_[at] = least;
            at = first + std::size_t{four[1] == least} + 2 * std::size_t{four[2] == least} +
                 3 * std::size_t{four[3] == least};
        }
        keys_[at] = last;
        return top;
    }

private:
    static constexpr std::uint64_t vacant = UINT64_MAX;

    /// Those past the end are vacant, so that every parent has four children to compare.
    std::vector<std::uint64_t> keys_ = std::vector<std::uint64_t>(64, vacant);
    std::size_t size_ = 0;
};

}  // namespace errant::nav
