#pragma once

#include <errant/agency/component.hpp>

namespace errant {
namespace detail {

/// A cell holds a component, or with its top bit set, the delegation that leads to one. So one
/// comparison tells that it is neither that nor empty.
inline bool isComponent(const void* cell) { return reinterpret_cast<std::intptr_t>(cell) > 0; }
inline bool isDelegated(const void* cell) { return reinterpret_cast<std::intptr_t>(cell) < 0; }
static_assert(sizeof(void*) == 8, "only a 64-bit address leaves its top bit free");

[[gnu::cold]] void* followDelegation(void* cell, const Column& column);

}  // namespace detail

/// Declares a responsibility: `class Health : public Responsibility<Health>`. An agency holds at
/// most one component for it, of that class or of any subclass. Those of one responsibility lie
/// together in memory, which makes finding them quicker and making an actor slower.
template <class Self, class Base = Component>
class Responsibility : public Base, public detail::Pooled<Self, 8> {
public:
    using ResponsibilityType = Self;

    static detail::Column& column() { return ownColumn; }
    static detail::Column::Number columnNumber() {
        static_cast<void>(enrolledAtStart);
        return ownColumn.number(typeid(Self));
    }

    template <class C>
    static C* findIn(detail::Row row) {
        void* cell = ownColumn.cell(row);
        if (!detail::isComponent(cell)) [[unlikely]] {
            if (cell == nullptr) return nullptr;
            cell = detail::followDelegation(cell, ownColumn);
        }

        auto* held = static_cast<Self*>(static_cast<Component*>(cell));
        if constexpr (std::same_as<C, Self>) {
            return held;
        } else {
            return dynamic_cast<C*>(held);
        }
    }

protected:
    Responsibility() { this->setColumn(columnNumber()); }

private:
    static constinit inline detail::Column ownColumn{};
    // So that a loaded delegation can name a responsibility that nothing has used yet.
    static inline const detail::Column::Number enrolledAtStart = ownColumn.number(typeid(Self));
};

/// A class that derives from a `Responsibility`.
template <class C>
concept IsComponent =
    std::derived_from<C, Component> && requires { typename C::ResponsibilityType; };

}  // namespace errant
