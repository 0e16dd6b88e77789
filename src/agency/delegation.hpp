#pragma once

#include <errant/agency/component.hpp>
#include <errant/core/handle.hpp>

namespace errant::detail {

/// Stands in an agency for a responsibility that another agency answers for.
class Delegation final : public Component {
public:
    Delegation() = default;
    /// Throws if the responsibility would come back to `from`.
    Delegation(Column column, const Entity& from, Entity& to);

    [[nodiscard]] void* asCell() { return reinterpret_cast<char*>(static_cast<Component*>(this)) + 1; }
    static Delegation& inCell(void* cell) {
        return *static_cast<Delegation*>(reinterpret_cast<Component*>(static_cast<char*>(cell) - 1));
    }

    /// The target's cell; null if it is gone.
    [[nodiscard]] void* next(Column column) const { return to_ ? to_.row().cell(column) : nullptr; }

    void describe(Fields& fields) override;

private:
    Handle<Entity> to_;
};

}  // namespace errant::detail
