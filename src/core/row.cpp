#include <errant/core/error.hpp>
#include <errant/core/pool.hpp>
#include <errant/core/row.hpp>

#include <fmt/core.h>

#include <limits>
#include <mutex>

namespace errant::detail {

constinit std::array<void*, rowsPerPage> emptyColumn{};

namespace {

constinit std::mutex columnMutex;
constinit std::atomic<Column> assignedColumns{1};

// A free row travels through the pool as the address of its place in `Page::entities`.
void makePage(std::vector<void*>& rows) {
    auto* page = new Page;
    for (auto& column : page->columns) column.store(emptyColumn.data(), std::memory_order_relaxed);
    for (std::uint32_t slot = rowsPerPage; slot-- > 0;) {
        rows.push_back(static_cast<void*>(&page->entities[slot]));
    }
}

constexpr BlockKind rowKind{.tag = &emptyColumn, .size = 0, .make = makePage};
constinit thread_local Shelf freeRows;

}  // namespace

void** Page::openColumn(Column column) {
    const std::scoped_lock lock(columnMutex);
    if (columns[column] == emptyColumn.data()) columns[column] = new void*[rowsPerPage]{};
    return columns[column];
}

Row Row::take() {
    auto* place = static_cast<char*>(freeRows.take(rowKind));
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(place) % alignof(Page);
    auto* page = reinterpret_cast<Page*>(place - offset);
    const auto slot = static_cast<std::uint32_t>(offset / sizeof(void*));
    return {.page = page, .slot = slot, .generation = page->generations[slot]};
}

void Row::release() const {
    expire();
    entity() = nullptr;
    // A row whose generations are used up is left out, or a very old handle would come alive.
    if (generation + 1 < std::numeric_limits<std::uint32_t>::max()) {
        freeRows.give(static_cast<void*>(&entity()), rowKind);
    }
}

Column assignColumn(std::atomic<Column>& column) {
    const std::scoped_lock lock(columnMutex);
    if (column == 0) {
        if (assignedColumns == maxColumns) {
            throw Error(fmt::format("a program can use {} responsibilities", maxColumns - 1));
        }
        column = assignedColumns++;
    }
    return column;
}

Column columnCount() { return assignedColumns; }

}  // namespace errant::detail
