#pragma once

#include <errant/core/types.hpp>
#include <errant/playground/playground.hpp>

#include <string>
#include <string_view>

namespace errant {

/// The whole state of a playground, as CBOR. Take it between ticks. Throws, with the line of code
/// to add, if it holds an object whose class was never defined.
std::string takeSnapshot(Playground& playground, const TypeRegistry& types);

/// A new playground that goes on exactly as the one in the snapshot would. Throws, naming the place
/// and the cause, if the bytes are not a snapshot that these types can read.
std::unique_ptr<Playground> restoreSnapshot(std::string_view bytes, const TypeRegistry& types);

}  // namespace errant
