#include "persistence/container.hpp"

#include <errant/core/files.hpp>
#include <errant/persistence/save_file.hpp>

namespace errant {

std::string packSave(Playground& playground, const TypeRegistry& types) {
    const std::string frame = packFrame(takeSnapshot(playground, types));
    return makeHeader(FileKind::save, frame.size()) + frame;
}

std::unique_ptr<Playground> unpackSave(std::string_view file, const TypeRegistry& types) {
    FrameReader frames(file, FileKind::save);
    const std::string snapshot = frames.next();
    if (!frames.atEnd()) throw Error("it is damaged: there is more data after its end");
    return restoreSnapshot(snapshot, types);
}

void saveGame(Playground& playground, const std::string& path, const TypeRegistry& types) {
    writeFile(path, inContext("cannot save " + path, [&] { return packSave(playground, types); }));
}

std::unique_ptr<Playground> loadGame(const std::string& path, const TypeRegistry& types) {
    return inContext("cannot load " + path,
                     [&] { return unpackSave(readStoredFile(path, FileKind::save), types); });
}

}  // namespace errant
