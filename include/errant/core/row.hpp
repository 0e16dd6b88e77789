#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace errant {
class Entity;
}

namespace errant::detail {

/// Names a column of cells; each responsibility has one. Column 0 is always empty.
using Column = std::uint16_t;

inline constexpr std::uint32_t rowsPerPage = 1024;
inline constexpr Column maxColumns = 2048;

/// The cells of a column that nothing on a page has used.
extern std::array<void*, rowsPerPage> emptyColumn;

/// The rows of 1,024 entities, stored by column, so that a handle reaches a component without
/// touching the entity's own memory. A page is memory, not game state: each row belongs to one
/// entity, as a block from `new` would. Pages are never freed, so a handle is always safe to test.
struct alignas(32768) Page {
    std::array<Entity*, rowsPerPage> entities{};
    std::array<std::uint32_t, rowsPerPage> generations{};
    std::array<std::atomic<void**>, maxColumns> columns{};

    void** openColumn(Column column);
};

/// A place on a page, for one generation of its use.
struct Row {
    Page* page = nullptr;
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    static Row take();
    /// Frees the row, whose cells must be empty.
    void release() const;

    [[nodiscard]] bool current() const {
        return page != nullptr && page->generations[slot] == generation;
    }
    /// Makes every copy of this row stale. Its cells stay usable until `release`.
    void expire() const { page->generations[slot] = generation + 1; }

    [[nodiscard]] Entity*& entity() const { return page->entities[slot]; }
    [[nodiscard]] void* cell(Column column) const {
        return page->columns[column].load(std::memory_order_acquire)[slot];
    }
    [[nodiscard]] void*& writableCell(Column column) const {
        void** cells = page->columns[column].load(std::memory_order_acquire);
        return (cells == emptyColumn.data() ? page->openColumn(column) : cells)[slot];
    }

    bool operator==(const Row&) const = default;
};

/// Gives `column` its number if it is still 0. Throws when all are taken.
Column assignColumn(std::atomic<Column>& column);

/// One more than the highest column assigned.
Column columnCount();

}  // namespace errant::detail
