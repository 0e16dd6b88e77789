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

}  // namespace errant
