#pragma once

#include "content/node.hpp"

#include <functional>
#include <span>

namespace errant::content {

/// From one template to another, and where that was typed.
struct Edge {
    std::size_t to;
    const Node* at;
};

/// Every index of `edges`, each after all that it leads to. An edge that closes a cycle is passed
/// to `onCycle`, with the cycle, and is then erased.
std::vector<std::size_t> orderByDependency(
    std::vector<std::vector<Edge>>& edges,
    const std::function<void(const Edge& closing, std::span<const std::size_t> cycle)>& onCycle);

}  // namespace errant::content
