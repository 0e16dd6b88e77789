#include "agency/delegation.hpp"

#include <errant/agency/responsibility.hpp>
#include <errant/core/types.hpp>

namespace errant::detail {

Delegation::Delegation(Column::Number column, const Entity& from, Entity& to)
    : Component(column), to_(to) {
    int hops = 0;
    for (const Delegation* link = this; link->to_;) {
        if (link->to_.get() == &from || ++hops > 64) {
            throw Error("cannot delegate " + responsibility() +
                        ": it would come back to the same agency, or pass through more than 64");
        }
        void* cell = link->next(Column::numbered(column));
        if (!isDelegated(cell)) break;
        link = &inCell(cell);
    }
}

void Delegation::describe(Fields& fields) {
    if (fields.inContent()) throw Error("only code can delegate");
    fields.property("responsibility", responsibility(), [&](const std::string& name) {
        for (Column::Number column = 1; column < Column::end(); ++column) {
            if (cppName(Column::numbered(column).type()) == name) setColumn(column);
        }
    });
    fields("to", to_);
}

void* followDelegation(void* cell, const Column& column) {
    // Bounded, since a damaged save can hold a cycle that `delegate` would have refused.
    for (int hops = 0; isDelegated(cell); ++hops) {
        if (hops == 4096)
            throw Error("the delegations of " + cppName(column.type()) + " form a cycle");
        cell = Delegation::inCell(cell).next(column);
    }
    return cell;
}

}  // namespace errant::detail
