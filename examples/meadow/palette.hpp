#pragma once

#include <errant/errant.hpp>

namespace palette {

using errant::Color;

inline constexpr Color deepGrass = Color::hex(0x2f5442);
inline constexpr Color grass = Color::hex(0x4a7445);
inline constexpr Color sunnyGrass = Color::hex(0x7f9a4c);
inline constexpr Color earth = Color::hex(0xa98a58);
inline constexpr Color water = Color::hex(0x2f6674);
inline constexpr Color stone = Color::hex(0x8f8f92);
inline constexpr Color moss = Color::hex(0x74904e);
inline constexpr Color bark = Color::hex(0x654635);
inline constexpr Color wood = Color::hex(0x9c7048);
inline constexpr Color leaf = Color::hex(0x3f7447);
inline constexpr Color pine = Color::hex(0x2c5e50);
inline constexpr Color autumn = Color::hex(0xc27c36);
inline constexpr Color red = Color::hex(0xcf4a3c);
inline constexpr Color blue = Color::hex(0x4a72b0);
inline constexpr Color violet = Color::hex(0x9b84c9);
inline constexpr Color cream = Color::hex(0xf3e6c8);
inline constexpr Color skin = Color::hex(0xeab48c);
inline constexpr Color flame = Color::hex(0xffb04a);
inline constexpr Color night = Color::hex(0x0d1430);

}  // namespace palette
