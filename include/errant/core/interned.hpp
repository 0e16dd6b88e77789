#pragma once

#include <errant/core/fields.hpp>

#include <algorithm>
#include <atomic>
#include <list>

namespace errant {

/// A value that thousands hold alike, as soldiers do their weapon: equal ones that are made about
/// the same time share their memory. Nothing else shows that. `T` has `==` and `describe`.
template <class T>
class Interned {
public:
    Interned() : Interned(T()) {}
    Interned(T value) : Interned(intern(std::move(value))) {}
    Interned(const Interned& other) : held_(other.held_) { ++held_->holders; }
    Interned& operator=(Interned other) noexcept {
        std::swap(held_, other.held_);
        return *this;
    }
    ~Interned() {
        if (--held_->holders == 0) delete held_;
    }

    const T& operator*() const { return held_->value; }
    const T* operator->() const { return &held_->value; }

    /// Lists the fields of `T` as the holder's own.
    void describe(Fields& fields) {
        T copy = **this;
        copy.describe(fields);
        if (fields.loading()) *this = std::move(copy);
    }

    /// For a list, as `Fields::repeating`.
    void describeRepeating(Fields& fields, std::string_view name, std::string_view key = {}) {
        T copy = **this;
        fields.repeating(name, copy, key);
        if (fields.loading()) *this = std::move(copy);
    }

private:
    // Counted here, so that a holder is half the size of a `std::shared_ptr`.
    struct Held {
        T value;
        std::atomic<std::size_t> holders = 1;
    };

    explicit Interned(Held* held) : held_(held) {}

    static const Interned& intern(T value) {
        constexpr std::size_t mostRecent = 16;
        // The most recently used is first.
        static thread_local std::list<Interned> recent;
        const auto found = std::ranges::find(recent, value, &Interned::operator*);
        if (found != recent.end()) {
            recent.splice(recent.begin(), recent, found);
        } else {
            recent.push_front(Interned(new Held{std::move(value)}));
            if (recent.size() > mostRecent) recent.pop_back();
        }
        return recent.front();
    }

    Held* held_;
};

}  // namespace errant
