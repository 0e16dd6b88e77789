#include "persistence/document.hpp"

#include "core/cbor_writer.hpp"

#include <errant/core/log.hpp>

namespace errant {

Playground& playgroundOf(const Morph& morph) {
    auto* playground = dynamic_cast<Playground*>(morph.stage());
    if (playground == nullptr || morph.isRemoved())
        throw Error("a subtree is taken from a playground, and restored into one");
    return *playground;
}

std::string writeDocument(const TypeRegistry& types, const std::function<void(Fields&)>& describe,
                          Format::Purpose purpose) {
    std::string bytes;
    CborWriter writer(purpose, types, [&](std::string_view piece) { bytes += piece; });
    writer.writeDocument(describe);
    return bytes;
}

void streamSnapshot(Playground& playground, const TypeRegistry& types,
                    std::vector<std::string> mods,
                    const std::function<void(std::string_view)>& sink) {
    if (playground.isTicking()) throw Error("a playground cannot be saved during its own tick");
    CborWriter writer(Format::Purpose::save, types, sink);
    writer.writeDocument([&](Fields& fields) {
        std::vector<std::string> plugins = types.plugins();
        fields("mods", mods);
        fields("plugins", plugins);
        Writer::writeRoot(fields, playground);
    });
}

std::string writeCatalog(const Catalog& catalog, const TypeRegistry& types) {
    std::unique_ptr<CatalogSource> source = catalog.source();
    return writeDocument(types, [&](Fields& fields) { fields("source", source); });
}

std::shared_ptr<const Catalog> readCatalog(std::string_view bytes, const TypeRegistry& types) {
    std::unique_ptr<CatalogSource> source;
    StateReader(bytes, types).readDocument([&](Fields& fields) { fields("source", source); });
    if (!source) throw Error("it is damaged: its content is missing");
    return source->open(types);
}

std::string writeCommands(Commands& commands, const TypeRegistry& types) {
    return writeDocument(types, [&](Fields& fields) { fields("commands", commands); });
}

Commands readCommands(std::string_view bytes, Playground& playground, const TypeRegistry& types) {
    StateReader reader(bytes, types);
    reader.setOutside(
        [&](EntityId id) { return std::optional<Entity*>(playground.entityWithId(id)); });
    Commands commands;
    reader.readDocument([&](Fields& fields) { fields("commands", commands); });
    std::erase(commands, nullptr);
    return commands;
}

std::string writeCommand(Command& command, const TypeRegistry& types) {
    return writeDocument(types, [&](Fields& fields) {
        fields.format().field("commands");
        fields.format().beginList(1);
        fields.write(command);
        fields.format().endList();
    });
}

void performAgain(std::string_view bytes, Playground& playground, const TypeRegistry& types) {
    for (const std::unique_ptr<Command>& command : readCommands(bytes, playground, types)) {
        try {
            playground.perform(*command);
        } catch (...) {
            logDebug("a command was refused again: " + currentErrorMessage());
        }
    }
}

}  // namespace errant
