#include "fuzz/fuzzing.hpp"

using namespace errant;

// Whatever loads must also run, draw and be dumped. An Error is the only way that it may fail.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        std::unique_ptr<Playground> loaded =
            unpackSave(fuzzing::asFile(FileKind::save, data, size), fuzzing::types());
        Playground& playground = *loaded;
        World world;
        world.adopt(std::move(loaded));
        for (int i = 0; i < 4; ++i) world.tick();
        static DisplayList list;
        world.draw(list);
        stateAsJson(playground, fuzzing::types());
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
