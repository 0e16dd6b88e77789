#pragma once

#include <errant/core/types.hpp>
#include <errant/playground/playground.hpp>

#include <string>
#include <string_view>

namespace errant {

// A snapshot is state in memory, as CBOR. Taking one throws, with the line of code to add, if it
// meets an object whose class was never defined. Restoring one throws, naming the place and the
// cause, if these types cannot read it, and then has changed nothing.

/// The whole of a playground. Take it between ticks.
std::string takeSnapshot(Playground& playground, const TypeRegistry& types);
/// A new playground that goes on exactly as the one in the snapshot would, given the same content.
std::unique_ptr<Playground> restoreSnapshot(std::string_view bytes, const TypeRegistry& types,
                                            std::shared_ptr<const Catalog> content = {});

/// One morph of a playground, with all within it.
std::string takeSubtree(Morph& morph, const TypeRegistry& types);

enum class RestoreAs : std::uint8_t {
    /// New morphs, with new ids.
    copy,
    /// The same morphs, with their ids and so their turn in a tick. They must have been removed.
    original,
};

/// Adds the subtree to `owner`, in a playground. Its handles to its own morphs lead to the restored
/// ones. Those to other morphs lead where they did, or are null if that morph is gone or this is
/// the playground of another seed. Alarms and tweens have as long left as they had.
Morph& restoreSubtree(std::string_view bytes, Morph& owner, const TypeRegistry& types,
                      RestoreAs as = RestoreAs::copy);

/// A copy of `morph`, beside it in its owner.
template <std::derived_from<Morph> T>
T& duplicate(T& morph, const TypeRegistry& types) {
    const std::string bytes = takeSubtree(morph, types);
    return static_cast<T&>(restoreSubtree(bytes, *morph.owner(), types));
}

}  // namespace errant
