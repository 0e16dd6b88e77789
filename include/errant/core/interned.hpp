#pragma once

#include <errant/core/fields.hpp>

#include <algorithm>
#include <array>
#include <memory>

namespace errant {

/// A value that thousands hold alike, as soldiers do their weapon: equal ones that are made about
/// the same time share their memory. Nothing else shows that. `T` has `==` and `describe`.
template <class T>
class Interned {
public:
    Interned() : Interned(T()) {}
    Interned(T value) : value_(intern(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    /// Lists the fields of `T` as the holder's own.
    void describe(Fields& fields) {
        T copy = *value_;
        copy.describe(fields);
        if (fields.loading()) value_ = intern(std::move(copy));
    }

    /// For a list, as `Fields::repeating`.
    void describeRepeating(Fields& fields, std::string_view name, std::string_view key = {}) {
        T copy = *value_;
        fields.repeating(name, copy, key);
        if (fields.loading()) value_ = intern(std::move(copy));
    }

private:
    static std::shared_ptr<const T> intern(T value) {
        // The most recently used is first.
        static thread_local std::array<std::shared_ptr<const T>, 16> recent;
        auto found = std::ranges::find_if(
            recent, [&](const std::shared_ptr<const T>& each) { return each && *each == value; });
        if (found == recent.end()) *--found = std::make_shared<const T>(std::move(value));
        std::rotate(recent.begin(), found, found + 1);
        return recent.front();
    }

    std::shared_ptr<const T> value_;
};

}  // namespace errant
