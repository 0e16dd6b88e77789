#pragma once

#include "content/faults.hpp"

namespace errant::content {

/// Null after a fault that leaves no document. Comments and a byte-order mark are allowed.
const Node* parseJson(std::string_view text, const SourceFile& file, Nodes& nodes, Faults& faults);

/// Indented, with whatever is short kept on one line.
std::string printJson(const Node& node);

}  // namespace errant::content
