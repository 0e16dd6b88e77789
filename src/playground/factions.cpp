#include "playground/sprite_access.hpp"

#include <errant/playground/factions.hpp>

namespace errant {
namespace {

bool shareAName(const std::vector<std::string>& first, const std::vector<std::string>& second) {
    return std::ranges::find_first_of(first, second) != first.end();
}

}  // namespace

bool Factions::Loyalties::isWith(const Loyalties& other) const {
    return shareAName(names, other.names);
}

bool Factions::Loyalties::isAgainst(const Loyalties& other) const {
    return (shareAName(foes, other.names) || shareAName(other.foes, names)) && !isWith(other);
}

void Factions::Loyalties::describe(Fields& fields) {
    fields("names", names);
    fields("foes", foes);
}

Factions::Factions(std::vector<std::string> names, std::vector<std::string> foes)
    : loyalties_(Loyalties{std::move(names), std::move(foes)}) {}

void Factions::add(std::vector<std::string> Loyalties::* list, const std::string& name) {
    Loyalties changed = *loyalties_;
    if (std::ranges::contains(changed.*list, name)) return;
    (changed.*list).push_back(name);
    loyalties_ = std::move(changed);
    if (isInstalled()) tellSprite();
}

void Factions::join(const std::string& name) { add(&Loyalties::names, name); }

void Factions::oppose(const std::string& name) { add(&Loyalties::foes, name); }

bool Factions::areAllies(const Sprite& first, const Sprite& second) {
    const auto* ours = first.agency().find<Factions>();
    const auto* theirs = second.agency().find<Factions>();
    return ours != nullptr && theirs != nullptr && ours->loyalties_->isWith(*theirs->loyalties_);
}

bool Factions::areFoes(const Sprite& first, const Sprite& second) {
    const auto* ours = first.agency().find<Factions>();
    const auto* theirs = second.agency().find<Factions>();
    return ours != nullptr && theirs != nullptr && ours != theirs &&
           ours->loyalties_->isAgainst(*theirs->loyalties_);
}

void Factions::tellSprite() const {
    if (agencyHost().isMarked())
        detail::SpriteAccess::sideChanged(static_cast<Sprite&>(agencyHost()));
}

void Factions::describe(Fields& fields) {
    loyalties_.describe(fields);
    if (fields.loading() && isInstalled()) tellSprite();
}

}  // namespace errant
