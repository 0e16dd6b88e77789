#include <errant/core/pool.hpp>

#include <algorithm>
#include <map>
#include <mutex>

// Present when the program, not necessarily this library, was built with AddressSanitizer.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" __attribute__((weak)) void __asan_init();

namespace errant::detail {

struct Depot {
    std::mutex mutex;
    std::vector<void*> spare;
    std::vector<void*> chunks;
};

namespace {

constexpr std::uint32_t batch = 64;

bool bypassed(const BlockKind& kind) { return &__asan_init != nullptr && kind.make == nullptr; }

Depot& depotOf(const BlockKind& kind) {
    struct Depots {
        std::mutex mutex;
        std::map<std::pair<const void*, std::size_t>, Depot> byKind;
    };
    // Never destroyed: static objects give their blocks back after main() ends.
    static Depots& depots = *new Depots;
    const std::scoped_lock lock(depots.mutex);
    return depots.byKind[{kind.tag, kind.size}];
}

void cutChunk(Depot& depot, std::size_t blockSize) {
    constexpr std::size_t smallest = std::size_t{16} * 1024;
    const std::size_t bytes = smallest << std::min<std::size_t>(depot.chunks.size(), 6);
    auto* chunk = static_cast<char*>(::operator new(bytes, std::align_val_t{64}));
    depot.chunks.push_back(chunk);
    // Last first, so that blocks are handed out in address order.
    for (std::size_t i = bytes / blockSize; i-- > 0;) depot.spare.push_back(chunk + i * blockSize);
}

void moveToDepot(Shelf& shelf, std::uint32_t count) {
    const std::scoped_lock lock(shelf.depot->mutex);
    shelf.depot->spare.insert(shelf.depot->spare.end(), shelf.blocks, shelf.blocks + count);
    std::copy(shelf.blocks + count, shelf.blocks + shelf.count, shelf.blocks);
    shelf.count -= count;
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

void open(Shelf& shelf, const BlockKind& kind) {
    if (shelf.depot != nullptr) return;
    shelf.depot = &depotOf(kind);
    if (threadEnded) return;
    thread_local OpenShelves opened;
    shelf.capacity = 2 * batch;
    shelf.blocks = new void*[shelf.capacity];
    opened.shelves.push_back(&shelf);
}

}  // namespace

void* Shelf::restock(BlockKind kind) {
    if (bypassed(kind)) return ::operator new(kind.size);
    open(*this, kind);
    const std::scoped_lock lock(depot->mutex);
    std::vector<void*>& spare = depot->spare;
    if (spare.empty()) kind.make != nullptr ? kind.make(spare) : cutChunk(*depot, kind.size);
    void* block = spare.back();
    spare.pop_back();
    count = static_cast<std::uint32_t>(std::min<std::size_t>(spare.size(), capacity / 2));
    std::copy(spare.end() - count, spare.end(), blocks);
    spare.resize(spare.size() - count);
    return block;
}

void Shelf::unload(void* block, BlockKind kind) {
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
