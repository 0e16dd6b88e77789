#pragma once

#include "content/node.hpp"

namespace errant::content {

/// `later` over `earlier`: records field by field, and anything else whole. A record and a bare
/// value give a node with `under` and `over`, for `spellOut`.
const Node& mergeNodes(Nodes& nodes, const Node& earlier, const Node& later);

/// As a plain record, now that it is known which field a bare value is.
const Node& spellOut(Nodes& nodes, const Node& node, std::string_view mainField);

}  // namespace errant::content
