#pragma once

#include <cstddef>

/// Past each of these, content is refused with a message that names it.
namespace errant::content::limits {

inline constexpr std::size_t fileBytes = std::size_t{32} << 20U;
inline constexpr std::size_t totalBytes = std::size_t{256} << 20U;
inline constexpr std::size_t files = 100'000;
/// Keys, numbers, texts, lists and objects, in all files together.
inline constexpr std::size_t values = 10'000'000;
inline constexpr std::size_t nesting = 64;
/// Of images and sounds, once decoded.
inline constexpr std::size_t decodedBytes = std::size_t{512} << 20U;
/// Of a template, at any remove.
inline constexpr std::size_t bases = 256;
/// Of a template, with those that it inherits.
inline constexpr std::size_t components = 1000;
/// How many readings it takes to try every choice in a component.
inline constexpr std::size_t alternatives = 2000;
/// Names of colours that lead to other names.
inline constexpr int colorChain = 8;
/// Instruments that are like other instruments.
inline constexpr std::size_t namingChain = 32;
/// Things within things.
inline constexpr std::size_t containment = 32;
inline constexpr std::size_t mapSide = 4096;
inline constexpr std::size_t mapCells = std::size_t{2048} * 2048;
/// Made by one spawn.
inline constexpr std::size_t sprites = 2'000'000;
/// Cells that merge count for this much of a sprite.
inline constexpr double cellShare = 0.1;

}  // namespace errant::content::limits
