#include "content/merging.hpp"

#include <algorithm>
#include <unordered_map>

namespace errant::content {
namespace {

// False for what could stand for a whole record, or for the lack of one.
bool isBare(const Node& node) {
    if (node.mayBeNull || node.isRecord()) return false;
    if (node.chance == Node::Chance::none) return true;
    return std::ranges::all_of(node.value(0).items, [&](const Node* each) {
        const bool isPair = node.chance == Node::Chance::weighted && !each->items.empty();
        return isBare(isPair ? *each->items.back() : *each);
    });
}

}  // namespace

// NOLINTBEGIN(bugprone-return-const-ref-from-parameter): a node lasts as long as its library
const Node& mergeNodes(Nodes& nodes, const Node& earlier, const Node& later, Replaces replaces) {
    const bool isMixed =
        (earlier.isRecord() && isBare(later)) || (isBare(earlier) && later.isRecord());
    if (!isMixed && !(earlier.isRecord() && later.isRecord())) return later;

    Node& merged = nodes.make(Node::Kind::object, later);
    if (isMixed || earlier.over != nullptr) {
        merged.under = &earlier;
        merged.over = &later;
    }
    if (earlier.isRecord()) merged.items = earlier.items;
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::size_t i = 0; i < merged.members(); ++i) places.emplace(merged.key(i).text, 2 * i);
    for (std::size_t i = 0; later.isRecord() && i < later.members(); ++i) {
        if (const auto found = places.find(later.key(i).text); found != places.end()) {
            merged.items[found->second] = &later.key(i);
            const Node*& value = merged.items[found->second + 1];
            const bool isWhole = replaces != nullptr && replaces(later.key(i), later.value(i));
            value =
                isWhole ? &later.value(i) : &mergeNodes(nodes, *value, later.value(i), replaces);
        } else {
            merged.items.insert(merged.items.end(), {&later.key(i), &later.value(i)});
        }
    }
    const Node& last = earlier.latest != nullptr ? *earlier.latest : earlier;
    if (!isMixed && merged.members() > 1 && last.members() == 1 && later.members() == 1)
        merged.latest = last.key(0).text == later.key(0).text
                            ? &mergeNodes(nodes, last, later, replaces)
                            : &later;
    return merged;
}

const Node& spellOut(Nodes& nodes, const Node& node, std::string_view mainField) {
    if (node.over != nullptr) {
        const Node& under = spellOut(nodes, *node.under, mainField);
        return mergeNodes(nodes, under, spellOut(nodes, *node.over, mainField));
    }
    if (node.isRecord()) return node;
    Node& record = nodes.make(Node::Kind::object, node);
    record.items = {&nodes.makeText(std::string(mainField), node), &node};
    return record;
}
// NOLINTEND(bugprone-return-const-ref-from-parameter)

}  // namespace errant::content
