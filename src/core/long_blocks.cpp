#include "core/sanitizer.hpp"

#include <errant/core/pool.hpp>

#include <algorithm>
#include <bit>

namespace errant::detail {
namespace {

/// A thread's spare blocks, in sizes that are powers of two: under 3 MB of them in all.
class LongBlocks {
public:
    struct Stack {
        std::array<void*, 64> blocks{};
        std::size_t count = 0;
    };

    LongBlocks() = default;
    LongBlocks(const LongBlocks&) = delete;
    LongBlocks& operator=(const LongBlocks&) = delete;
    ~LongBlocks() {
        isGone = true;
        for (Stack& stack : stacks_) {
            while (stack.count > 0) ::operator delete(stack.blocks.at(--stack.count));
        }
    }

    /// As with the pools, none are kept under AddressSanitizer.
    static bool areKept(std::size_t size) { return size <= longest && !isUnderAddressSanitizer(); }
    /// Null once the thread is ending.
    static Stack* stackFor(std::size_t size) {
        if (isGone) return nullptr;
        static thread_local LongBlocks own;
        return &own.stacks_.at(static_cast<std::size_t>(std::bit_width(size - 1)));
    }

private:
    static constexpr std::size_t longest = std::size_t{128} * 1024;
    static constinit inline thread_local bool isGone = false;

    std::array<Stack, std::bit_width(longest)> stacks_{};
};

}  // namespace

void* allocateLong(std::size_t size) {
    if (!LongBlocks::areKept(size)) return ::operator new(size);
    LongBlocks::Stack* stack = LongBlocks::stackFor(size);
    return stack != nullptr && stack->count > 0 ? stack->blocks.at(--stack->count)
                                                : ::operator new(std::bit_ceil(size));
}

void releaseLong(void* block, std::size_t size) noexcept {
    LongBlocks::Stack* stack = LongBlocks::areKept(size) ? LongBlocks::stackFor(size) : nullptr;
    constexpr std::size_t mostBytesOfASize = std::size_t{512} * 1024;
    if (stack == nullptr ||
        stack->count >= std::min(stack->blocks.size(), mostBytesOfASize / std::bit_ceil(size)))
        return ::operator delete(block);
    stack->blocks[stack->count++] = block;
}

}  // namespace errant::detail
