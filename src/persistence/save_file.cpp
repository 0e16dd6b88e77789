#include "persistence/container.hpp"
#include "persistence/document.hpp"

#include <errant/core/files.hpp>
#include <errant/persistence/save_file.hpp>

namespace errant {

std::string packSave(Playground& playground, const TypeRegistry& types) {
    // In frames small enough for the cache, so that the whole is never in memory unpacked.
    constexpr std::size_t frameSize = std::size_t{512} * 1024;
    std::string frames;
    std::string waiting;
    std::size_t stored = 0;
    const auto pack = [&] {
        frames += packFrame(waiting);
        stored += waiting.size();
        requireStorable(std::max(stored, frames.size()));
        waiting.clear();
    };
    const auto& content = playground.content();
    streamSnapshot(playground, types, content ? content->mods() : std::vector<std::string>(),
                   [&](std::string_view piece) {
                       if (waiting.size() >= frameSize) pack();
                       waiting += piece;
                   });
    pack();
    return makeHeader(FileKind::save, frames.size()) + frames;
}

std::unique_ptr<Playground> unpackSave(std::string_view file, const TypeRegistry& types,
                                       std::shared_ptr<const Catalog> content) {
    return restoreSnapshot(FrameReader(file, FileKind::save).rest(), types, std::move(content));
}

void saveGame(Playground& playground, const std::string& path, const TypeRegistry& types) {
    writeFile(path, inContext("cannot save " + path, [&] { return packSave(playground, types); }));
}

std::unique_ptr<Playground> loadGame(const std::string& path, const TypeRegistry& types,
                                     std::shared_ptr<const Catalog> content) {
    return inContext("cannot load " + path, [&] {
        return unpackSave(readStoredFile(path, FileKind::save), types, std::move(content));
    });
}

}  // namespace errant
