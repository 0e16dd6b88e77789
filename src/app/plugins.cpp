#include "app/plugins.hpp"

#include "core/read_file.hpp"

#include <errant/app/plugin.hpp>

#include <dlfcn.h>
#include <fmt/core.h>

#include <filesystem>

namespace errant {
namespace {

// From its bytes, since loading it would already run its static constructors.
void requireSameErrant(const std::filesystem::path& path) {
    constexpr std::uintmax_t largest = std::uintmax_t{1} << 30U;
    const std::string bytes = readFile(path, largest);

    constexpr std::string_view mark = ERRANT_PLUGIN_MARK;
    const std::size_t at = bytes.find(mark);
    if (at == std::string::npos)
        throw Error("it is not an Errant plug-in: it has no ERRANT_PLUGIN");
    const std::string_view stamp = &bytes[at + mark.size()];
    if (stamp != ERRANT_STAMP) {
        throw Error(
            fmt::format("version mismatch: it was built for Errant {:.40}, and this is {}. Build "
                        "it again with this one",
                        stamp, ERRANT_STAMP));
    }
}

}  // namespace

void loadPlugin(const std::string& path, TypeRegistry& types) {
    inContext("cannot load the plug-in " + path, [&] {
        // A bare name would be searched for among the system's libraries.
        const std::filesystem::path file = std::filesystem::absolute(path);
        requireSameErrant(file);
        void* library = ::dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
        void* symbol = library != nullptr ? ::dlsym(library, "errantPluginEntry") : nullptr;
        if (symbol == nullptr) throw Error(::dlerror());  // NOLINT(concurrency-mt-unsafe)
        detail::PluginEntry entry{};
        reinterpret_cast<void (*)(detail::PluginEntry*)>(symbol)(&entry);
        if (entry.column != &Solid::column())
            throw Error(
                "it has its own copy of Errant. Link it to Errant::Plugin, and build neither it "
                "nor the game with hidden visibility");
        entry.define(types);
        types.addPlugin(entry.name);
    });
}

}  // namespace errant
