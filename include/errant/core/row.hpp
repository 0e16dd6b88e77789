#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <typeinfo>

// Every entity has a row, and every responsibility a column. So a handle, which is a row's number,
// reaches a component without touching the entity's own memory.
//
// Rows are memory, not game state: each belongs to one entity, as a block from `new` would, and
// nothing depends on its number. They are never freed, so a handle is always safe to test.

namespace errant {
class Entity;
}

namespace errant::detail {

inline constexpr std::uint32_t rowsPerPage = 4096;
inline constexpr std::uint32_t maxRows = 1024 * rowsPerPage;

// Address space for all, but memory only for those that are used.
extern std::array<std::uint32_t, maxRows> rowGenerations;
extern std::array<Entity*, maxRows> rowEntities;

/// One use of a row. By default one that is never current.
struct Row {
    /// No generation reaches it.
    static constexpr std::uint32_t dormantBit = 1U << 31U;

    std::uint32_t index = 0;
    std::uint32_t generation = 1;

    /// Throws if all are in use.
    static Row take();
    /// Frees the row, whose cells must be empty.
    void release() const;

    [[nodiscard]] bool current() const { return rowGenerations[index] == generation; }
    /// Makes every copy of this stale. Its cells stay usable until `release`.
    void expire() const { rowGenerations[index] = generation + 1; }
    /// Copies of a dormant row are not current, but may be so again.
    [[nodiscard]] bool dormant() const {
        return rowGenerations[index] == (generation | dormantBit);
    }
    void setDormant(bool isDormant) const {
        rowGenerations[index] = isDormant ? generation | dormantBit : generation;
    }
    [[nodiscard]] Entity*& entity() const { return rowEntities[index]; }
};

/// A cell for each row. Only the pages that are written take memory.
class Column {
public:
    using Number = std::uint16_t;
    static constexpr Number most = 4096;

    [[nodiscard]] void* cell(Row row) const {
        void* const* cells = pages_[row.index / rowsPerPage].load(std::memory_order_acquire);
        return cells != nullptr ? cells[row.index % rowsPerPage] : nullptr;
    }
    [[nodiscard, gnu::always_inline]] void*& writableCell(Row row) {
        void** cells = pages_[row.index / rowsPerPage].load(std::memory_order_acquire);
        if (cells == nullptr) cells = openPage(row);
        return cells[row.index % rowsPerPage];
    }

    /// From 1 up. The first call enrols the column as that of `type`, and throws past `most`.
    [[gnu::always_inline]] Number number(const std::type_info& type) {
        const Number known = number_.load(std::memory_order_relaxed);
        return known != 0 ? known : enrol(type);
    }
    [[nodiscard]] const std::type_info& type() const { return *type_; }

    static Column& numbered(Number number) { return *all[number]; }
    /// One more than the highest number.
    static Number end();

private:
    [[gnu::cold]] void** openPage(Row row);
    [[gnu::cold]] Number enrol(const std::type_info& type);

    static std::array<Column*, most + 1> all;

    std::atomic<Number> number_ = 0;
    const std::type_info* type_ = nullptr;
    std::array<std::atomic<void**>, maxRows / rowsPerPage> pages_{};
};

}  // namespace errant::detail
