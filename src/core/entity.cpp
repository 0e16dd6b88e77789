#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/core/stand_in.hpp>
#include <errant/core/types.hpp>

namespace errant {
namespace {

void moveCells(detail::Row from, detail::Row to) {
    for (detail::Column::Number number = 1; number < detail::Column::end(); ++number) {
        detail::Column& column = detail::Column::numbered(number);
        if (column.cell(from) != nullptr)
            column.writableCell(to) = std::exchange(column.writableCell(from), nullptr);
    }
}

}  // namespace

void Entity::moveToRow(detail::Row reserved) {
    moveCells(row_, reserved);
    std::exchange(row_, reserved).release();
    row_.entity() = this;
    rowChanged();
}

StandIn::StandIn(Entity& original) {
    setId(original.id());
    tradeRowsWith(original);
}

void StandIn::tradeRowsWith(Entity& other) {
    moveCells(other.row_, row_);
    std::swap(row_, other.row_);
    row_.entity() = this;
    row_.setDormant(true);
    other.row_.entity() = &other;
    other.row_.setDormant(false);
    other.rowChanged();
}

void StandIn::expect(Format::LinkTest accepts) {
    if (!std::ranges::contains(expected_, accepts)) expected_.push_back(accepts);
}

void StandIn::giveWayTo(Entity& successor) {
    for (const Format::LinkTest accepts : expected_) {
        if (!accepts(successor)) detail::refuseLink(successor);
    }
    tradeRowsWith(successor);
}

void StandIn::describe(Fields& fields) {
    if (!fields.format().field("id")) return;
    EntityId own = id();
    fields.format().identity(*this, own);
    setId(own);
    row_.setDormant(true);
}

}  // namespace errant
