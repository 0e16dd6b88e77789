#pragma once

#include "content/library.hpp"

namespace errant::content {

/// Checks those of `mentions` that are no components as fields of a sprite. Null if there are none.
/// If the class is in doubt, a name that it lacks is no fault.
const Step* compileFields(Library& library, const Word& spriteClass,
                          std::span<const Mention> mentions, const Node* palette, bool isLenient,
                          bool isClassInDoubt);

}  // namespace errant::content
