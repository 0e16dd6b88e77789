#pragma once

#include <errant/core/types.hpp>
#include <errant/playground/playground.hpp>

#include <functional>

namespace errant {

constexpr std::uint64_t mixBits(std::uint64_t sum, std::uint64_t bits) {
    const std::uint64_t product = (sum ^ bits) * 0x9e3779b97f4a7c15U;
    return (product ^ (product >> 29U)) + 1;
}

/// A quick hash of the described state, to tell later whether it has changed.
std::uint64_t fingerprintOf(Component& component, const TypeRegistry& types);
/// The same, less what a morph does by merely being there: its glances, its waiting and, if its
/// mission is to `Wander`, its strolls.
std::uint64_t fingerprintOf(Morph& morph, const TypeRegistry& types);

/// Calls `found` for the target of each handle in or within a morph, bar those of bumps and
/// percepts, which are soon forgotten. Of a map or a playground, only the agency is looked at.
void forEachLinkFrom(Morph& morph, const std::function<void(Entity& target)>& found);

}  // namespace errant
