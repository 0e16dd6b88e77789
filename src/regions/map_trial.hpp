#pragma once

#include <errant/content/content.hpp>

namespace errant {

/// Plans regions all over each `RegionMap` of the content, and throws a `ContentError` for those
/// whose parts cannot be met together: a vault that is larger than its region, say.
void tryMaps(const std::shared_ptr<const Content>& content, const TypeRegistry& types);

}  // namespace errant
