#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>
#include <vector>

namespace errant::detail {

/// One kind of block, known by its address. Blocks of a kind lie together in memory, and are reused
/// but never freed.
struct BlockKind {
    std::size_t size = 0;
    /// Makes more blocks. When null, they are cut from plain memory.
    void (*make)(std::vector<void*>& blocks) = nullptr;
};

struct Depot;

/// Up to 2 MB that is never freed, on a cache line.
void* allocateForever(std::size_t size);

/// For lists that are too long for a pool. Each thread keeps a few such blocks for reuse.
void* allocateLong(std::size_t size);
void releaseLong(void* block, std::size_t size) noexcept;

/// What the pools hold that is not in use, but for the few blocks that other threads keep at hand.
std::size_t sparePooledBytes();

/// A thread's own stock of free blocks of one kind, which it trades in batches with a depot that
/// all threads share (Bonwick's magazines). Any thread may give back any block.
struct Shelf {
    void** blocks = nullptr;
    Depot* depot = nullptr;
    std::uint32_t count = 0;
    std::uint32_t capacity = 0;

    [[gnu::always_inline]] void* take(const BlockKind& kind) {
        if (count == 0) [[unlikely]]
            return restock(kind);
        if (kind.size > 0) __builtin_prefetch(blocks[count > 12 ? count - 12 : 0], 1);
        return blocks[--count];
    }
    [[gnu::always_inline]] void give(void* block, const BlockKind& kind) {
        if (count == capacity) [[unlikely]]
            return unload(block, kind);
        blocks[count++] = block;
    }

    [[gnu::cold]] void* restock(const BlockKind& kind);
    [[gnu::cold]] void unload(void* block, const BlockKind& kind);
};

/// Memory for objects that are used together, in sizes that are multiples of `Step`.
/// Under AddressSanitizer each block is a plain allocation, so that misuse is still caught.
template <class Tag, std::size_t Step>
class Pool {
public:
    static constexpr std::size_t largest = 32 * Step;

    [[gnu::always_inline]] static void* allocate(std::size_t size) {
        const std::size_t index = (size - 1) / Step;
        return index < sizes ? shelves[index].take(kinds[index]) : ::operator new(size);
    }
    [[gnu::always_inline]] static void release(void* block, std::size_t size) noexcept {
        const std::size_t index = (size - 1) / Step;
        if (index < sizes) {
            shelves[index].give(block, kinds[index]);
        } else {
            ::operator delete(block);
        }
    }

private:
    static constexpr std::size_t sizes = largest / Step;
    static constexpr auto kinds = [] {
        std::array<BlockKind, sizes> all;
        for (std::size_t size = 0; BlockKind& kind : all) kind.size = size += Step;
        return all;
    }();

    static constinit inline thread_local std::array<Shelf, sizes> shelves{};
};

/// A base that puts its subclasses in the pool of `Tag`.
template <class Tag, std::size_t Step>
struct Pooled {
    // The sized `delete` is the match: an unsized one would be preferred, and lose the size.
    // NOLINTNEXTLINE(misc-new-delete-overloads)
    [[gnu::always_inline]] static void* operator new(std::size_t size) {
        return Pool<Tag, Step>::allocate(size);
    }
    static void operator delete(void* block, std::size_t size) noexcept {
        Pool<Tag, Step>::release(block, size);
    }
    static void* operator new(std::size_t size, std::align_val_t alignment) {
        return ::operator new(size, alignment);
    }
    static void operator delete(void* block, std::size_t /*size*/,
                                std::align_val_t alignment) noexcept {
        ::operator delete(block, alignment);
    }
};

template <class T>
struct PoolAllocator {
    using value_type = T;

    PoolAllocator() = default;
    template <class U>
    PoolAllocator(PoolAllocator<U> /*other*/) {}

    T* allocate(std::size_t count) {
        const std::size_t size = count * each;
        return static_cast<T*>(size <= Blocks::largest ? Blocks::allocate(size)
                                                       : allocateLong(size));
    }
    void deallocate(T* block, std::size_t count) {
        const std::size_t size = count * each;
        size <= Blocks::largest ? Blocks::release(block, size) : releaseLong(block, size);
    }
    bool operator==(const PoolAllocator&) const = default;

private:
    using Blocks = Pool<void, 32>;
    static constexpr std::size_t each = sizeof(T);  // NOLINT(bugprone-sizeof-expression)
};

/// A vector that costs next to nothing to allocate, while it is under 128 KB.
template <class T>
using PooledVector = std::vector<T, PoolAllocator<T>>;

}  // namespace errant::detail
