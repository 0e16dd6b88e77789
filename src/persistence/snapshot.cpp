#include "core/writer.hpp"
#include "persistence/document.hpp"

#include <errant/persistence/snapshot.hpp>

#include <set>

namespace errant {
namespace {

Playground& playgroundOf(const Morph& morph) {
    auto* playground = dynamic_cast<Playground*>(morph.stage());
    if (playground == nullptr || morph.isRemoved())
        throw Error("a subtree is taken from a playground, and restored into one");
    return *playground;
}

template <class Root>
void readRoot(Fields& fields, std::unique_ptr<Root>& root) {
    fields("root", root);
    if (!root) throw Error("it has no root");
}

}  // namespace

std::string takeSnapshot(Playground& playground, const TypeRegistry& types) {
    std::string bytes;
    streamSnapshot(playground, types, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

std::unique_ptr<Playground> restoreSnapshot(std::string_view bytes, const TypeRegistry& types) {
    std::unique_ptr<Playground> playground;
    StateReader(bytes, types).readDocument([&](Fields& fields) { readRoot(fields, playground); });
    playground->setTypes(types);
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
        return seed == playground.seed() ? playground.morphWithId(id) : nullptr;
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
                playground.morphWithId(each.id()) != nullptr) {
                throw Error(
                    "a subtree comes back as the original only in the playground that it was "
                    "removed from");
            }
        });
    }
    return owner.adoptLoaded(std::move(root));
}

}  // namespace errant
