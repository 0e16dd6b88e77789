#include "core/writer.hpp"
#include "morphic/morph_access.hpp"
#include "persistence/document.hpp"

#include <errant/persistence/snapshot.hpp>

#include <fmt/core.h>

#include <set>

namespace errant {
namespace {

template <class Root>
void readRoot(Fields& fields, std::unique_ptr<Root>& root) {
    fields("root", root);
    if (!root) throw Error("it has no root");
}

// Each of `needed` that is not present, in quotes.
std::string lacking(const std::vector<std::string>& needed,
                    const std::vector<std::string>& present) {
    std::string names;
    for (const std::string& name : needed) {
        if (std::ranges::count(present, name) == 0)
            names += fmt::format(R"({}"{}")", names.empty() ? "" : " and ", name);
    }
    return names;
}

}  // namespace

std::string takeSnapshot(Playground& playground, const TypeRegistry& types) {
    std::string bytes;
    streamSnapshot(playground, types, {}, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

std::unique_ptr<Playground> restoreSnapshot(std::string_view bytes, const TypeRegistry& types,
                                            std::shared_ptr<const Catalog> content) {
    std::unique_ptr<Playground> playground;
    std::vector<std::string> mods;
    std::vector<std::string> plugins;
    try {
        StateReader(bytes, types).readDocument([&](Fields& fields) {
            fields("mods", mods);
            fields("plugins", plugins);
            readRoot(fields, playground);
        });
    } catch (const Error& error) {
        const std::string missing = lacking(plugins, types.plugins());
        if (missing.empty()) throw;
        throw Error(fmt::format("it needs the plug-in {}; add it with --plugin ({})", missing,
                                error.what()));
    }
    if (const std::string missing =
            lacking(mods, content ? content->mods() : std::vector<std::string>());
        !missing.empty())
        throw Error(
            fmt::format("it needs the mod {}; add a folder of that name with --mods", missing));
    playground->setTypes(types);
    playground->setContent(std::move(content));
    return playground;
}

std::string takeSubtree(Morph& morph, const TypeRegistry& types) {
    std::uint64_t seed = playgroundOf(morph).seed();
    if (morph.stage() == &morph)
        throw Error("a whole playground is not a subtree: use takeSnapshot");
    std::vector<EntityId> ids;
    morph.forEachWithin([&](const Morph& each) { ids.push_back(each.id()); });
    return writeDocument(types, [&](Fields& fields) {
        fields("seed", seed);
        fields("ids", ids);
        Writer::writeRoot(fields, morph);
    });
}

Morph& restoreSubtree(std::string_view bytes, Morph& owner, const TypeRegistry& types,
                      RestoreAs as) {
    Playground& playground = playgroundOf(owner);
    std::uint64_t seed = 0;
    std::set<EntityId> own;
    std::unique_ptr<Morph> root;
    StateReader reader(bytes, types);
    reader.setOutside([&](EntityId id) -> std::optional<Entity*> {
        if (own.contains(id)) return std::nullopt;
        return seed == playground.seed() ? playground.entityWithId(id) : nullptr;
    });
    if (as == RestoreAs::copy) reader.forgetIds();
    reader.readDocument([&](Fields& fields) {
        fields("seed", seed);
        fields("ids", own);
        readRoot(fields, root);
    });
    if (as == RestoreAs::original) {
        root->forEachWithin([&](const Morph& each) {
            if (seed != playground.seed() || !playground.hasGivenId(each.id()) ||
                playground.entityWithId(each.id()) != nullptr) {
                throw Error(
                    "a subtree comes back as the original only in the playground that it was "
                    "removed from");
            }
        });
    }
    return detail::MorphAccess::adoptLoaded(owner, std::move(root));
}

}  // namespace errant
