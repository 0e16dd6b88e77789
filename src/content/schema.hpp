#pragma once

#include <errant/core/format.hpp>

namespace errant::content {

/// Tells the format that makes the schema that the next value is any component. Others ignore it.
void sketchComponent(Format& format);

}  // namespace errant::content
