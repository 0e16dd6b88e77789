#include <errant/playground/factions.hpp>

namespace errant {
namespace {

bool shareAName(const std::vector<std::string>& first, const std::vector<std::string>& second) {
    return std::ranges::find_first_of(first, second) != first.end();
}

}  // namespace

void Factions::join(const std::string& name) {
    if (std::ranges::count(names_, name) == 0) names_.push_back(name);
}

void Factions::oppose(const std::string& name) {
    if (std::ranges::count(foes_, name) == 0) foes_.push_back(name);
}

bool Factions::areAllies(const Sprite& first, const Sprite& second) {
    const auto* ours = first.agency().find<Factions>();
    const auto* theirs = second.agency().find<Factions>();
    return ours != nullptr && theirs != nullptr && shareAName(ours->names_, theirs->names_);
}

bool Factions::areFoes(const Sprite& first, const Sprite& second) {
    const auto* ours = first.agency().find<Factions>();
    const auto* theirs = second.agency().find<Factions>();
    return ours != nullptr && theirs != nullptr && ours != theirs &&
           (shareAName(ours->foes_, theirs->names_) || shareAName(theirs->foes_, ours->names_)) &&
           !shareAName(ours->names_, theirs->names_);
}

void Factions::describe(Fields& fields) {
    fields("names", names_);
    fields("foes", foes_);
}

}  // namespace errant
