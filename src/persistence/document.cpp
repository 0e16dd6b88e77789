#include "persistence/document.hpp"

#include "core/cbor_writer.hpp"

namespace errant {

std::string writeDocument(const TypeRegistry& types, const std::function<void(Fields&)>& describe,
                          Format::Purpose purpose) {
    std::string bytes;
    CborWriter writer(purpose, types, [&](std::string_view piece) { bytes += piece; });
    writer.writeDocument(describe);
    writer.flush();
    return bytes;
}

void forEachWithin(Morph& morph, const std::function<void(Morph&)>& visit) {
    visit(morph);
    for (Morph* each = morph.firstSubmorph(); each != nullptr; each = each->nextSibling())
        forEachWithin(*each, visit);
}

Morph* MorphsById::operator()(EntityId id) {
    if (id == root_.id()) return &root_;
    if (all_.empty()) forEachWithin(root_, [&](Morph& morph) { all_.emplace(morph.id(), &morph); });
    const auto found = all_.find(id);
    return found != all_.end() ? found->second : nullptr;
}

std::string writeCommands(Commands& commands, const TypeRegistry& types) {
    return writeDocument(types, [&](Fields& fields) { fields("commands", commands); });
}

Commands readCommands(std::string_view bytes, Playground& playground, const TypeRegistry& types) {
    StateReader reader(bytes, types);
    MorphsById morphs(playground);
    reader.setOutside([&](EntityId id) { return std::optional<Entity*>(morphs(id)); });
    Commands commands;
    reader.readDocument([&](Fields& fields) { fields("commands", commands); });
    std::erase(commands, nullptr);
    return commands;
}

}  // namespace errant
