#include "core/cbor_writer.hpp"

#include <errant/core/state.hpp>

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

namespace errant {

std::uint64_t stateHash(Described& object, const TypeRegistry& types) {
    XXH3_state_t state{};
    XXH3_64bits_reset(&state);
    CborWriter writer(Format::Purpose::hash, types, [&](std::string_view bytes) {
        XXH3_64bits_update(&state, bytes.data(), bytes.size());
    });
    writer.writeDocument([&](Fields& fields) { Writer::writeRoot(fields, object); });
    return XXH3_64bits_digest(&state);
}

}  // namespace errant
