#pragma once

// Present when the program, not necessarily this library, was built with AddressSanitizer.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" __attribute__((weak)) void __asan_init();

namespace errant::detail {

inline bool isUnderAddressSanitizer() { return &__asan_init != nullptr; }

}  // namespace errant::detail
