#pragma once

#include <errant/core/entity.hpp>

#include <span>
#include <vector>

namespace errant {

class Morph;

namespace detail {

/// Morphs in order of id. It may change during a walk: one that is erased is seen no more, and one
/// that is inserted is seen only after the next `settle`.
class Roster {
public:
    struct Entry {
        EntityId id;
        /// Null once erased.
        Morph* morph;
    };

    void insert(Morph& morph);
    void erase(const Morph& morph);
    /// Applies the changes, which ends any walk.
    std::span<const Entry> settle();

private:
    std::vector<Entry> entries_;
    /// In the order made; a null morph erases.
    std::vector<Entry> changes_;
    bool hasGaps_ = false;
};

}  // namespace detail
}  // namespace errant
