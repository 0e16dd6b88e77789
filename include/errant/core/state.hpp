#pragma once

#include <errant/core/described.hpp>
#include <errant/core/types.hpp>

#include <cstdint>
#include <string>

namespace errant {

/// A 64-bit hash of every described field, bar the cosmetic ones, of `object` and all it owns.
std::uint64_t stateHash(Described& object, const TypeRegistry& types);

/// The same state as indented JSON, with the notes that explain it.
std::string stateAsJson(Described& object, const TypeRegistry& types);

/// A new object with the same state, whose handles lead to the same morphs. It is not for a morph.
/// Throws if its class, or that of anything it owns, is not defined.
std::unique_ptr<Described> copyOfState(Described& object, const TypeRegistry& types);

/// The same, as the class that it is known by.
template <std::derived_from<Described> T>
std::unique_ptr<T> copyOf(T& object, const TypeRegistry& types) {
    return std::unique_ptr<T>(static_cast<T*>(copyOfState(object, types).release()));
}

}  // namespace errant
