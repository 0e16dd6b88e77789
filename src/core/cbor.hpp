#pragma once

#include <cstdint>

/// The parts of CBOR (RFC 8949) that Errant writes.
namespace errant::cbor {

enum class Major : std::uint8_t { natural, negative, bytes, text, list, map, tag, simple };

inline constexpr std::uint8_t falseByte = 0xf4;
inline constexpr std::uint8_t trueByte = 0xf5;
inline constexpr std::uint8_t nullByte = 0xf6;
inline constexpr std::uint8_t floatByte = 0xfa;
inline constexpr std::uint8_t doubleByte = 0xfb;
inline constexpr std::uint8_t openMapByte = 0xbf;
inline constexpr std::uint8_t closeByte = 0xff;

/// Lists and records within each other. A morph takes two, and may be 256 deep.
inline constexpr int maxNesting = 1000;

/// An argument below this is stored in the first byte; from it up, in 1, 2, 4 or 8 more.
inline constexpr std::uint8_t firstLongArgument = 24;

}  // namespace errant::cbor
