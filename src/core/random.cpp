#include <errant/core/fields.hpp>
#include <errant/core/random.hpp>

#include <fmt/core.h>
#include <xxhash.h>

namespace errant {

Random::Random(std::uint64_t seed, std::string_view purpose)
    : state_(XXH3_64bits_withSeed(purpose.data(), purpose.size(), seed)) {}

Random::Random(std::uint64_t seed, std::int64_t x, std::int64_t y) : Random(seed) {
    state_ = bits() + static_cast<std::uint64_t>(x);
    state_ = bits() + static_cast<std::uint64_t>(y);
    state_ = bits();
}

int Random::integer(int low, int high) {
    if (low > high) throw Error(fmt::format("no whole number lies from {} to {}", low, high));
    // With 64 bits drawn for at most 32, the modulo's bias is below 2^-32.
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(bits() % count));
}

void Random::describe(Fields& fields) { fields("state", state_); }

}  // namespace errant
