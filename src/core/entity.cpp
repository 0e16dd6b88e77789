#include <errant/core/entity.hpp>

namespace errant {

void Entity::moveToRow(detail::Row reserved) {
    for (detail::Column column = 1, end = detail::columnCount(); column < end; ++column) {
        if (row_.cell(column) != nullptr) {
            reserved.writableCell(column) = std::exchange(row_.writableCell(column), nullptr);
        }
    }
    std::exchange(row_, reserved).release();
    row_.entity() = this;
}

}  // namespace errant
