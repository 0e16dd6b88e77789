#pragma once

#include <errant/core/error.hpp>

#include <cstdint>
#include <iterator>
#include <string_view>

namespace errant {

class Fields;

/// A stream of random numbers, the same on every platform (Steele, Lea and Flood's SplitMix64).
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : state_(scramble(seed)) {}
    /// An independent stream for one purpose, such as "cosmetic".
    Random(std::uint64_t seed, std::string_view purpose);
    /// An independent stream for one place. It does not depend on which places came before.
    Random(std::uint64_t seed, std::int64_t x, std::int64_t y);

    std::uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15U); }
    /// From 0, included, to 1, excluded.
    double unit() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * unit(); }
    /// A whole number; both ends are included. Throws if `low > high`.
    int integer(int low, int high);
    bool chance(double probability) { return unit() < probability; }

    /// From 0 to `count`, which is excluded and must be above 0.
    std::size_t index(std::size_t count) { return bits() % count; }
    /// One element of an array or vector. Throws if it is empty.
    template <class Range>
    auto pick(const Range& choices) {
        if (std::empty(choices)) throw Error("cannot pick from an empty list");
        return choices[index(std::size(choices))];
    }

    void describe(Fields& fields);

private:
    static constexpr std::uint64_t scramble(std::uint64_t z) {
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    }

    std::uint64_t state_;
};

}  // namespace errant
