#include "core/cbor_writer.hpp"
#include "persistence/state_reader.hpp"

#include <errant/persistence/snapshot.hpp>

namespace errant {

std::string takeSnapshot(Playground& playground, const TypeRegistry& types) {
    if (playground.isTicking()) throw Error("a snapshot cannot be taken during a tick");
    std::string bytes;
    CborWriter writer(Format::Purpose::save, types,
                      [&](std::string_view piece) { bytes += piece; });
    writer.beginRecord();
    writer.writeState(playground);
    writer.endRecord();
    writer.flush();
    return bytes;
}

std::unique_ptr<Playground> restoreSnapshot(std::string_view bytes, const TypeRegistry& types) {
    return StateReader(bytes, types).readState<Playground>();
}

}  // namespace errant
