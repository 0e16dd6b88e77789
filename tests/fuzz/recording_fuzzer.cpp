#include "fuzz/fuzzing.hpp"

using namespace errant;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const Recording recording =
            Recording::unpack(fuzzing::asFile(FileKind::recording, data, size), fuzzing::types());
        static_cast<void>(
            recording.stateAt(std::min(recording.lastTick(), recording.firstTick() + 10)));
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
