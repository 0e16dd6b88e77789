#pragma once

#include <errant/agency/component.hpp>
#include <errant/core/pool.hpp>

#include <string_view>
#include <typeinfo>

namespace errant {
namespace detail {

Column registerResponsibility(std::atomic<Column>& column, const std::type_info& type);
std::string responsibilityName(Column column);
/// 0 if the program has no such responsibility.
Column findResponsibility(std::string_view name);

/// A cell holds a component, or with its low bit set, the delegation that leads to one.
inline bool isDelegated(const void* cell) { return (reinterpret_cast<std::uintptr_t>(cell) & 1U) != 0; }
void* followDelegation(void* cell, Column column);

}  // namespace detail

/// Declares a responsibility: `class Health : public Responsibility<Health>`. An agency holds at
/// most one component for it, of that class or of any subclass.
template <class Self, class Base = Component>
class Responsibility : public Base, public detail::Pooled<Self, 8> {
public:
    using ResponsibilityType = Self;

    static detail::Column column() {
        static_cast<void>(registeredAtStart);
        const detail::Column known = columnNumber.load(std::memory_order_relaxed);
        return known != 0 ? known : detail::registerResponsibility(columnNumber, typeid(Self));
    }

    template <class C>
    static C* findIn(const detail::Row& row) {
        const detail::Column known = columnNumber.load(std::memory_order_relaxed);
        void* cell = row.cell(known);
        if (detail::isDelegated(cell)) [[unlikely]] cell = detail::followDelegation(cell, known);
        auto* held = static_cast<Self*>(static_cast<Component*>(cell));
        if constexpr (std::same_as<C, Self>) {
            return held;
        } else {
            return dynamic_cast<C*>(held);
        }
    }

protected:
    Responsibility() { this->setColumn(column()); }  // NOLINT(bugprone-crtp-constructor-accessibility)

private:
    static constinit inline std::atomic<detail::Column> columnNumber{0};
    // So that a loaded delegation can name a responsibility that nothing has used yet.
    static inline const detail::Column registeredAtStart =
        detail::registerResponsibility(columnNumber, typeid(Self));
};

/// A class that derives from a `Responsibility`.
template <class C>
concept IsComponent = std::derived_from<C, Component> && requires { typename C::ResponsibilityType; };

}  // namespace errant
