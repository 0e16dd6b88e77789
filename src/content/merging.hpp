#pragma once

#include "content/node.hpp"

namespace errant::content {

/// True for a field, at any depth, whose later value takes the place of the earlier one whole.
using Replaces = bool (*)(const Node& key, const Node& value);

/// `later` over `earlier`: records field by field, and anything else whole. A record and a bare
/// value give a node with `under` and `over`, for `spellOut`.
const Node& mergeNodes(Nodes& nodes, const Node& earlier, const Node& later,
                       Replaces replaces = nullptr);

/// As a plain record, now that it is known which field a bare value is.
const Node& spellOut(Nodes& nodes, const Node& node, std::string_view mainField);

}  // namespace errant::content
