#include "core/sanitizer.hpp"

#include <errant/core/pool.hpp>

#include <sys/mman.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace errant::detail {

struct Depot {
    std::mutex mutex;
    std::vector<void*> spare;
    unsigned cuts = 0;
};

namespace {

constexpr std::uint32_t batch = 256;

bool bypassed(const BlockKind& kind) { return isUnderAddressSanitizer() && kind.make == nullptr; }

struct Depots {
    std::mutex mutex;
    std::map<const BlockKind*, Depot> byKind;
};

Depots& depots() {
    // Never destroyed: static objects give their blocks back after main() ends.
    static Depots& all = *new Depots;
    return all;
}

Depot& depotOf(const BlockKind& kind) {
    const std::scoped_lock lock(depots().mutex);
    return depots().byKind[&kind];
}

void cutBlocks(Depot& depot, std::size_t size) {
    const std::size_t count = std::min<std::size_t>(std::size_t{64} << std::min(depot.cuts++, 8U),
                                                    std::size_t{32} * 1024 / size);
    auto* slab = static_cast<char*>(allocateForever(count * size));
    // Last first, so that blocks are handed out in address order.
    for (std::size_t i = count; i-- > 0;) depot.spare.push_back(slab + i * size);
}

void moveToDepot(Shelf& shelf, std::uint32_t count) {
    const std::scoped_lock lock(shelf.depot->mutex);
    shelf.depot->spare.insert(shelf.depot->spare.end(), shelf.blocks, shelf.blocks + count);
    std::copy(shelf.blocks + count, shelf.blocks + shelf.count, shelf.blocks);
    shelf.count -= count;
}

constexpr std::size_t hugePage = std::size_t{2} << 20U;

struct Arena {
    std::mutex mutex;
    std::vector<char*> chunks;
    std::size_t used = hugePage;
};

Arena& theArena() {
    static Arena& arena = *new Arena;
    return arena;
}

thread_local bool threadEnded = false;

// Hands a thread's stock back when the thread ends.
struct OpenShelves {
    std::vector<Shelf*> shelves;

    ~OpenShelves() {
        threadEnded = true;
        for (Shelf* shelf : shelves) {
            moveToDepot(*shelf, shelf->count);
            delete[] shelf->blocks;
            *shelf = {};
        }
    }
};

OpenShelves& openShelves() {
    thread_local OpenShelves opened;
    return opened;
}

void open(Shelf& shelf, const BlockKind& kind) {
    if (shelf.depot != nullptr) return;
    shelf.depot = &depotOf(kind);
    if (threadEnded) return;
    shelf.capacity = 2 * batch;
    shelf.blocks = new void*[shelf.capacity];
    openShelves().shelves.push_back(&shelf);
}

}  // namespace

std::size_t sparePooledBytes() {
    std::size_t total = 0;
    const std::scoped_lock lock(depots().mutex);
    for (auto& [kind, depot] : depots().byKind) {
        const std::scoped_lock own(depot.mutex);
        std::size_t count = depot.spare.size();
        for (const Shelf* shelf : openShelves().shelves)
            count += shelf->depot == &depot ? shelf->count : 0;
        total += kind->size * count;
    }
    const std::scoped_lock last(theArena().mutex);
    return total + hugePage - std::min(hugePage, theArena().used);
}

void* allocateForever(std::size_t size) {
    constexpr std::size_t cacheLine = 64;
    Arena& arena = theArena();
    const std::scoped_lock lock(arena.mutex);
    if (arena.used + size > hugePage) {
        arena.chunks.push_back(
            static_cast<char*>(::operator new(hugePage, std::align_val_t{hugePage})));
        arena.used = 0;
        // With thousands of actors, misses in the address cache would cost more than the work.
        if (arena.chunks.size() > 1) ::madvise(arena.chunks.back(), hugePage, MADV_HUGEPAGE);
    }
    // An odd number of lines (Bonwick's colouring), or the cells of a row in all the columns would
    // compete for one set of the cache.
    const std::size_t lines = (size + cacheLine - 1) / cacheLine | 1U;
    return arena.chunks.back() + std::exchange(arena.used, arena.used + lines * cacheLine);
}

void* Shelf::restock(const BlockKind& kind) {
    if (bypassed(kind)) return ::operator new(kind.size);
    open(*this, kind);
    const std::scoped_lock lock(depot->mutex);
    std::vector<void*>& spare = depot->spare;
    if (spare.empty()) kind.make != nullptr ? kind.make(spare) : cutBlocks(*depot, kind.size);
    void* block = spare.back();
    spare.pop_back();
    count = static_cast<std::uint32_t>(std::min<std::size_t>(spare.size(), capacity / 2));
    std::copy(spare.end() - count, spare.end(), blocks);
    spare.resize(spare.size() - count);
    if (4 * spare.size() < spare.capacity() && spare.capacity() > 4096) spare.shrink_to_fit();
    return block;
}

void Shelf::unload(void* block, const BlockKind& kind) {
    if (bypassed(kind)) {
        ::operator delete(block);
        return;
    }
    open(*this, kind);
    if (capacity == 0) {
        const std::scoped_lock lock(depot->mutex);
        depot->spare.push_back(block);
        return;
    }
    if (count == capacity) moveToDepot(*this, batch);
    blocks[count++] = block;
}

}  // namespace errant::detail
