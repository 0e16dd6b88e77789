#pragma once

#include "persistence/state_reader.hpp"

#include <errant/playground/playground.hpp>

#include <functional>

namespace errant {

/// Throws if the morph is in none.
Playground& playgroundOf(const Morph& morph);

/// A CBOR record of the fields that `describe` lists, and the table of the values that they share.
std::string writeDocument(const TypeRegistry& types, const std::function<void(Fields&)>& describe,
                          Format::Purpose purpose = Format::Purpose::save);

/// Hands a snapshot to `sink` a piece at a time. It can be read only where those mods are.
void streamSnapshot(Playground& playground, const TypeRegistry& types,
                    std::vector<std::string> mods,
                    const std::function<void(std::string_view)>& sink);

std::string writeCatalog(const Catalog& catalog, const TypeRegistry& types);
std::shared_ptr<const Catalog> readCatalog(std::string_view bytes, const TypeRegistry& types);

std::string writeCommands(Commands& commands, const TypeRegistry& types);
/// Their handles lead to the morphs of `playground`.
Commands readCommands(std::string_view bytes, Playground& playground, const TypeRegistry& types);

/// As `writeCommands`, for one.
std::string writeCommand(Command& command, const TypeRegistry& types);
/// Performs what `writeCommand` wrote. One that was refused at the time is refused again, unseen.
void performAgain(std::string_view bytes, Playground& playground, const TypeRegistry& types);

}  // namespace errant
