#include "app/settings.hpp"

#include <errant/content/content_error.hpp>

#include <cstdlib>

using namespace errant;

// Whatever is taken as settings must be the same settings when written out.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Settings settings;
    try {
        settings = parseSettings({reinterpret_cast<const char*>(data), size}, "read");
    } catch (const ContentError&) {
        return 0;
    }
    if (parseSettings(printSettings(settings), "written") != settings) std::abort();
    return 0;
}
