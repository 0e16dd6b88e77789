#include "persistence/document.hpp"

#include "core/cbor_writer.hpp"

namespace errant {

std::string writeDocument(const TypeRegistry& types, const std::function<void(Fields&)>& describe,
                          Format::Purpose purpose) {
    std::string bytes;
    CborWriter writer(purpose, types, [&](std::string_view piece) { bytes += piece; });
    writer.writeDocument(describe);
    return bytes;
}

void streamSnapshot(Playground& playground, const TypeRegistry& types,
                    const std::function<void(std::string_view)>& sink) {
    if (playground.isTicking()) throw Error("a playground cannot be saved during its own tick");
    CborWriter writer(Format::Purpose::save, types, sink);
    writer.writeDocument([&](Fields& fields) { Writer::writeRoot(fields, playground); });
}

std::string writeCommands(Commands& commands, const TypeRegistry& types) {
    return writeDocument(types, [&](Fields& fields) { fields("commands", commands); });
}

Commands readCommands(std::string_view bytes, Playground& playground, const TypeRegistry& types) {
    StateReader reader(bytes, types);
    reader.setOutside(
        [&](EntityId id) { return std::optional<Entity*>(playground.morphWithId(id)); });
    Commands commands;
    reader.readDocument([&](Fields& fields) { fields("commands", commands); });
    std::erase(commands, nullptr);
    return commands;
}

}  // namespace errant
