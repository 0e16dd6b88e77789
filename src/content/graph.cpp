#include "content/graph.hpp"

#include <limits>

namespace errant::content {

// Depth first, on a stack of its own, as a chain may be as long as the content.
std::vector<std::size_t> orderByDependency(
    std::vector<std::vector<Edge>>& edges,
    const std::function<void(const Edge& closing, std::span<const std::size_t> cycle)>& onCycle) {
    constexpr std::size_t unseen = std::numeric_limits<std::size_t>::max();
    constexpr std::size_t done = unseen - 1;
    std::vector<std::size_t> depthOf(edges.size(), unseen);
    std::vector<std::size_t> followed(edges.size(), 0);
    std::vector<std::size_t> order;
    std::vector<std::size_t> path;
    const auto enter = [&](std::size_t index) {
        if (depthOf[index] != unseen) return;
        depthOf[index] = path.size();
        path.push_back(index);
    };
    for (std::size_t start = 0; start < edges.size(); ++start) {
        for (enter(start); !path.empty();) {
            const std::size_t here = path.back();
            if (followed[here] == edges[here].size()) {
                std::erase_if(edges[here], [](const Edge& edge) { return edge.at == nullptr; });
                depthOf[here] = done;
                order.push_back(here);
                path.pop_back();
            } else if (Edge& edge = edges[here][followed[here]++]; depthOf[edge.to] < done) {
                onCycle(edge, std::span(path).subspan(depthOf[edge.to]));
                edge.at = nullptr;
            } else {
                enter(edge.to);
            }
        }
    }
    return order;
}

}  // namespace errant::content
