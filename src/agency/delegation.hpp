#pragma once

#include <errant/agency/component.hpp>
#include <errant/core/handle.hpp>

namespace errant::detail {

/// Stands in an agency for a responsibility that another agency answers for.
class Delegation final : public Component {
public:
    Delegation() = default;
    /// Throws if the responsibility would come back to `from`.
    Delegation(Column::Number column, const Entity& from, Entity& to);

    [[nodiscard]] void* asCell() { return flipped(this); }
    static Delegation& inCell(void* cell) { return *static_cast<Delegation*>(flipped(cell)); }

    /// The target's cell; null if it is gone.
    [[nodiscard]] void* next(const Column& column) const {
        return to_ ? column.cell(to_.row()) : nullptr;
    }

    // Having a hook keeps it from being placed as a plain component is.
    void attached() override {}
    void describe(Fields& fields) override;

private:
    static void* flipped(void* address) {
        return std::bit_cast<void*>(~std::bit_cast<std::uintptr_t>(address));
    }

    Handle<Entity> to_;
};

}  // namespace errant::detail
