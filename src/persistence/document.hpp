#pragma once

#include "persistence/state_reader.hpp"

#include <errant/playground/playground.hpp>

#include <functional>

namespace errant {

/// A CBOR record of the fields that `describe` lists, and the table of the values that they share.
std::string writeDocument(const TypeRegistry& types, const std::function<void(Fields&)>& describe,
                          Format::Purpose purpose = Format::Purpose::save);

/// Finds the morphs of a playground by id, for the links of a document that is not all of it.
class MorphsById {
public:
    explicit MorphsById(Morph& root) : root_(root) {}

    Morph* operator()(EntityId id);

private:
    Morph& root_;
    std::unordered_map<EntityId, Morph*> all_;
};

/// Calls `visit` on the morph and all within it.
void forEachWithin(Morph& morph, const std::function<void(Morph&)>& visit);

std::string writeCommands(Commands& commands, const TypeRegistry& types);
/// Their handles lead to the morphs of `playground`.
Commands readCommands(std::string_view bytes, Playground& playground, const TypeRegistry& types);

}  // namespace errant
