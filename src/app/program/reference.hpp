#pragma once

#include <errant/core/types.hpp>

namespace errant {

/// `errant reference`. Returns a Markdown page of all that content can say with these types.
std::string contentReference(const TypeRegistry& types);

}  // namespace errant
