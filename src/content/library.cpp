#include "content/library.hpp"

#include <fmt/core.h>

namespace errant::content {

const Template& Library::get(std::string_view id) const {
    if (const Template* found = find(id)) return *found;
    throw Error(fmt::format("there is no template {}{}", quote(id), Faults().suggest(id, ids)));
}

const Template* Library::mentioned(const Node& id, std::string_view context) {
    if (const Template* found = find(id.text)) return found;
    if (!brokenNames.contains(id.text)) {
        faults().add(id, fmt::format("{}: unknown template {}{}", context, quote(id.text),
                                     faults().suggest(id.text, ids)));
    }
    return nullptr;
}

std::string Library::cycleInWords(std::span<const std::size_t> cycle) const {
    constexpr std::size_t most = 12;
    std::string words;
    for (const std::size_t index : cycle.first(std::min(cycle.size(), most)))
        words += fmt::format("{:.80} -> ", ids[index]);
    return fmt::format("{}{}{:.80}", words, cycle.size() > most ? "... -> " : "",
                       ids[cycle.front()]);
}

}  // namespace errant::content
