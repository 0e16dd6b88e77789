#pragma once

#include <errant/core/entity.hpp>
#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>

#include <concepts>

namespace errant {
namespace detail {
[[noreturn]] void refuseEmptyHandle();
}

/// A link to a morph that knows when the morph is gone. It may outlive the morph and its world,
/// and it is the only kind of link that can be described.
template <class T>
class Handle {
public:
    Handle() = default;
    Handle(T& target) : row_(target.row()) {}
    Handle(T&& temporary) = delete;
    explicit Handle(T* target) : row_(target != nullptr ? target->row() : detail::Row{}) {}
    template <class U>
        requires(!std::same_as<U, T> && std::derived_from<U, T>)
    Handle(const Handle<U>& other) : row_(other.row()) {}

    /// Null once the morph is removed, and while it is suspended.
    [[nodiscard]] T* get() const {
        return row_.current() ? static_cast<T*>(row_.entity()) : nullptr;
    }
    explicit operator bool() const { return get() != nullptr; }
    /// True while the morph is put away with its region. The handle is null until it is back.
    [[nodiscard]] bool isSuspended() const { return row_.dormant(); }
    /// True if it is empty, or its morph will never be back.
    [[nodiscard]] bool isGone() const { return get() == nullptr && !isSuspended(); }
    /// Throws if the morph is removed.
    T& operator*() const {
        T* target = get();
        if (target == nullptr) detail::refuseEmptyHandle();
        return *target;
    }
    T* operator->() const { return &**this; }

    /// As `get()->agency().find<C>()`, but faster, and null if the morph is removed.
    template <class C>
    [[nodiscard]] C* find() const {
        return row_.current() ? C::template findIn<C>(row_) : nullptr;
    }

    /// Handles whose morphs are gone equal the empty handle.
    bool operator==(const Handle& other) const { return get() == other.get(); }

    [[nodiscard]] detail::Row row() const { return row_; }

    using SometimesNull = void;
    void describeValue(Fields& fields) {
        fields.format().link(row_, []([[maybe_unused]] const Entity& target) {
            if constexpr (std::same_as<T, Entity>) {
                return true;
            } else {
                return dynamic_cast<const T*>(&target) != nullptr;
            }
        });
    }

private:
    detail::Row row_;
};

}  // namespace errant
