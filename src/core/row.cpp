#include <errant/core/error.hpp>
#include <errant/core/pool.hpp>
#include <errant/core/row.hpp>

#include <fmt/core.h>

#include <bit>
#include <mutex>

namespace errant::detail {
namespace {

// Row 0 is that of empty handles.
constinit std::uint32_t rowsMade = 1;

constinit std::mutex columnMutex;
constinit std::atomic<Column::Number> columnsEnd = 1;

// A free row goes through the pool as if its number were an address.
void* asBlock(std::uint32_t index) { return std::bit_cast<void*>(std::uintptr_t{index}); }

void makeRows(std::vector<void*>& rows) {
    if (rowsMade == maxRows)
        throw Error(fmt::format("a program can have {} morphs at once", maxRows - 1));
    const std::uint32_t first = std::exchange(rowsMade, (rowsMade / rowsPerPage + 1) * rowsPerPage);
    for (std::uint32_t index = rowsMade; index-- > first;) rows.push_back(asBlock(index));
}

constexpr BlockKind rowKind{.size = 0, .make = makeRows};
constinit thread_local Shelf freeRows;

}  // namespace

constinit std::array<std::uint32_t, maxRows> rowGenerations{};
constinit std::array<Entity*, maxRows> rowEntities{};
constinit std::array<Column*, Column::most + 1> Column::all{};

Row Row::take() {
    Row row{.index =
                static_cast<std::uint32_t>(std::bit_cast<std::uintptr_t>(freeRows.take(rowKind)))};
    row.generation = rowGenerations[row.index];
    return row;
}

void Row::release() const {
    expire();
    entity() = nullptr;
    // A row whose generations are used up is left out, or a very old handle would come alive.
    if (generation + 1 < dormantBit) freeRows.give(asBlock(index), rowKind);
}

void** Column::openPage(Row row) {
    const std::scoped_lock lock(columnMutex);
    std::atomic<void**>& page = pages_.at(row.index / rowsPerPage);
    using Cells = std::array<void*, rowsPerPage>;
    if (page == nullptr) page = (new (allocateForever(sizeof(Cells))) Cells{})->data();
    return page;
}

Column::Number Column::enrol(const std::type_info& type) {
    const std::scoped_lock lock(columnMutex);
    if (number_ == 0) {
        if (columnsEnd > most)
            throw Error(fmt::format("a program can have {} responsibilities", most));
        type_ = &type;
        all.at(columnsEnd) = this;
        number_ = columnsEnd++;
    }
    return number_;
}

Column::Number Column::end() { return columnsEnd; }

}  // namespace errant::detail
