#pragma once

#include <errant/graphics/color.hpp>

/// The colours of the widgets, for a game's own to match.
namespace errant::theme {

inline constexpr Color text = Color::hex(0xf4ead5);
inline constexpr Color dimText = Color::hex(0xa7b3b4);
inline constexpr Color accent = Color::hex(0xffc466);
inline constexpr Color panel = Color::hex(0x0f1620).withAlpha(0.86);
inline constexpr Color control = Color::hex(0x2b3a4a);
/// Behind a list or a text field.
inline constexpr Color well = Color::hex(0x0b1119);
inline constexpr Color selection = Color::hex(0x35587c);
inline constexpr Color refusal = Color::hex(0xff8a7a);

}  // namespace errant::theme
