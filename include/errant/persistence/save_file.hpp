#pragma once

#include <errant/persistence/snapshot.hpp>

namespace errant {

/// Writes the whole playground, between ticks. The file is replaced in one step, so a kill or a
/// full disk leaves the last save whole. Throws, naming the file and the cause.
void saveGame(Playground& playground, const std::string& path, const TypeRegistry& types);

/// Throws, naming the file and the cause, if it is missing, damaged, too large, from a newer
/// Errant, not a save, or holds a type or a field that this program lacks, or needs a mod that
/// `content` lacks.
std::unique_ptr<Playground> loadGame(const std::string& path, const TypeRegistry& types,
                                     std::shared_ptr<const Catalog> content = {});

/// The same two, with the file's bytes in memory.
std::string packSave(Playground& playground, const TypeRegistry& types);
std::unique_ptr<Playground> unpackSave(std::string_view file, const TypeRegistry& types,
                                       std::shared_ptr<const Catalog> content = {});

}  // namespace errant
