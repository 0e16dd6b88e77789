#pragma once

#include "content/library.hpp"

namespace errant::content {

/// Makes the library's text from its string tables. A later folder's takes the place of an
/// earlier's.
void gatherWordings(Library& library, std::span<const Step* const> tables);

std::string findWording(const Library& library, std::string_view key, std::string_view language,
                        int count);

}  // namespace errant::content
