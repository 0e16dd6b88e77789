#include "app/program/path_files.hpp"

#include <errant/content/content_error.hpp>
#include <errant/navigation/nav_mesh.hpp>

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

using namespace errant;

// The files of `errant path` may be refused only with a list of faults. A map that is taken must
// answer a query.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const int file = ::memfd_create("input", 0);
    if (::ftruncate(file, 0) != 0 || std::cmp_not_equal(::pwrite(file, data, size, 0), size))
        std::abort();
    const std::string path = "/proc/self/fd/" + std::to_string(file);
    for (const auto read : {readGridMap, readObstacles}) {
        try {
            NavChart chart;
            read(path, chart);
            static_cast<void>(chart.meshFor({.radius = 0.3}).findPath({0.5, 0.5}, {7.5, 4.5}));
        } catch (const ContentError&) {
            continue;
        }
    }
    try {
        readQueries(path);
    } catch (const ContentError&) {
        return 0;
    }
    return 0;
}
