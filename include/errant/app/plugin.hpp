#pragma once

#include <errant/core/types.hpp>
#include <errant/errant.hpp>
#include <errant/stamp.hpp>

namespace errant::detail {

struct PluginEntry {
    const char* name;
    /// The column of `Solid` as the plug-in sees it, which must be the game's own.
    const Column* column;
    void (*define)(TypeRegistry& types);
};

}  // namespace errant::detail

#define ERRANT_PLUGIN_MARK "This is a plug-in for Errant "

/// Makes a shared library a plug-in. Link it to `Errant::Plugin`, and write, once:
///
///     ERRANT_PLUGIN("explosive", types) { types.define<Explosive>("Explosive"); }
// NOLINTBEGIN(bugprone-macro-parentheses,misc-use-anonymous-namespace)
#define ERRANT_PLUGIN(name, types)                                              \
    static void errantDefineTypes(errant::TypeRegistry& types);                 \
    extern "C" [[gnu::visibility("default")]] const char* errantPluginStamp() { \
        return ERRANT_PLUGIN_MARK ERRANT_STAMP;                                 \
    }                                                                           \
    extern "C" [[gnu::visibility("default")]] void errantPluginEntry(           \
        errant::detail::PluginEntry* entry) {                                   \
        *entry = {name, &errant::Solid::column(), errantDefineTypes};           \
    }                                                                           \
    static void errantDefineTypes(errant::TypeRegistry& types)
// NOLINTEND(bugprone-macro-parentheses,misc-use-anonymous-namespace)
