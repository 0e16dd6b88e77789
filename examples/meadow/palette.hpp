#pragma once

#include <errant/errant.hpp>

/// For what is painted in code. The colours of looks are in assets/meadow/palette.json.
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
inline constexpr Color violet = Color::hex(0x9b84c9);
inline constexpr Color cream = Color::hex(0xf3e6c8);
inline constexpr Color night = Color::hex(0x0d1430);

}  // namespace palette
