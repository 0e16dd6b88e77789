// Writes inputs for a fuzzer to start from. usage: fuzz_seeds save|recording FOLDER

#include "fuzz/fuzzing.hpp"
#include "support/busy_scene.hpp"

#include <iostream>

using namespace errant;

int main(int argc, char** argv) try {
    if (argc != 3) return 2;
    const FileKind kind =
        std::string_view(argv[1]) == "save" ? FileKind::save : FileKind::recording;
    Playground playground(1);
    support::buildBusyScene(playground);
    for (const Tick start : {0, 37, 97, 330}) {
        support::playBusyScene(playground, start - playground.now());
        const std::string path = std::string(argv[2]) + "/seed" + std::to_string(start);
        if (kind == FileKind::save) {
            saveGame(playground, path, fuzzing::types());
        } else {
            const Recorder recorder(playground, path, fuzzing::types());
            playground.deliver(playground,
                               {.kind = EventKind::received, .other = *playground.hero()});
            support::playBusyScene(playground, 8);
        }
        const std::string file = readStoredFile(path, kind);
        std::string unpacked;
        for (FrameReader frames(file, kind); !frames.atEnd();)
            unpacked += frames.next() + std::string(fuzzing::separator);
        writeFile(path + "-unpacked", unpacked);
    }
} catch (...) {
    std::cerr << currentErrorMessage() << "\n";
    return 1;
}
