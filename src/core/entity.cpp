#include <errant/core/entity.hpp>

namespace errant {

void Entity::moveToRow(detail::Row reserved) {
    for (detail::Column::Number number = 1; number < detail::Column::end(); ++number) {
        detail::Column& column = detail::Column::numbered(number);
        if (column.cell(row_) != nullptr)
            column.writableCell(reserved) = std::exchange(column.writableCell(row_), nullptr);
    }
    std::exchange(row_, reserved).release();
    row_.entity() = this;
    rowChanged();
}

}  // namespace errant
