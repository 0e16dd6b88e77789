#include "morphic/morph_access.hpp"
#include "persistence/container.hpp"
#include "persistence/document.hpp"

#include <errant/persistence/stash.hpp>

#include <fmt/core.h>
#include <xxhash.h>

namespace errant {

Stash::Stash(std::span<Morph* const> morphs, const std::set<EntityId>& linked) {
    if (morphs.empty()) return;
    Playground& playground = playgroundOf(*morphs.front());
    std::vector<EntityId> ids;
    for (Morph* root : morphs) {
        if (root == &playground || &playgroundOf(*root) != &playground)
            throw Error("a stash takes morphs from within one playground");
        root->forEachWithin([&](const Morph& each) { ids.push_back(each.id()); });
    }
    const auto describe = [&](Fields& fields) {
        fields("ids", ids);
        fields.format().field("morphs");
        fields.format().beginList(morphs.size());
        for (Morph* root : morphs) fields.write(*root);
        fields.format().endList();
    };
    packed_ = packFrame(writeDocument(playground.types(), describe));
    takenAt_ = playground.now();
    // Not of the packed bytes, which depend on cosmetic fields and on the version of zstd.
    const std::string hashed = writeDocument(playground.types(), describe, Format::Purpose::hash);
    digest_ = XXH3_64bits(hashed.data(), hashed.size());

    for (Morph* root : morphs) {
        root->forEachWithin([&](Morph& each) {
            // A constructor may hold a handle to its part, which would not outlive the exchange.
            if (&each != root && detail::MorphAccess::isPart(each) && !linked.contains(each.id()))
                return;
            playground.absentees_.try_emplace(each.id(), each, each.transformTo(playground).origin);
        });
        detail::MorphAccess::withdraw(*root);
    }
}

std::vector<Handle<Morph>> Stash::restore(Morph& owner) {
    if (packed_.empty()) return {};
    Playground& playground = playgroundOf(owner);
    const std::string bytes = unpackFrames(packed_);
    std::set<EntityId> own;
    std::vector<std::unique_ptr<Morph>> morphs;
    StateReader reader(bytes, playground.types());
    reader.setOutside([&](EntityId id) -> std::optional<Entity*> {
        if (own.contains(id) && !playground.absentees_.contains(id)) return std::nullopt;
        return playground.entityWithId(id);
    });
    reader.setArrival([&](Entity& entity, EntityId id) {
        if (!playground.hasGivenId(id) || playground.morphWithId(id) != nullptr)
            throw Error("a stash is restored once, in the playground that it was taken from");
        if (auto away = playground.absentees_.extract(id)) away.mapped().giveWayTo(entity);
    });
    reader.readDocument([&](Fields& fields) {
        fields("ids", own);
        fields("morphs", morphs);
    });
    const Resumed resumed{playground.now() - std::min(playground.now(), takenAt_)};
    *this = {};
    std::vector<Handle<Morph>> restored;
    std::vector<Handle<Morph>> all;
    for (std::unique_ptr<Morph>& root : morphs) {
        restored.emplace_back(detail::MorphAccess::adoptLoaded(owner, std::move(root)));
        restored.back()->forEachWithin([&](Morph& each) { all.emplace_back(each); });
    }
    for (const Handle<Morph>& each : all) {
        if (each) each->agency().emit(resumed);
    }
    return restored;
}

void Stash::discard(Playground& playground) {
    if (packed_.empty()) return;
    const std::string bytes = unpackFrames(std::exchange(*this, {}).packed_);
    std::vector<EntityId> ids;
    StateReader(bytes, playground.types()).readDocument([&](Fields& fields) {
        fields("ids", ids);
        fields.retired("morphs");
    });
    for (const EntityId id : ids) playground.absentees_.erase(id);
}

void Stash::describe(Fields& fields) {
    if (fields("takenAt", takenAt_)) takenAt_ = std::max<Tick>(0, takenAt_);
    fields("digest", digest_);
    fields.note("size", [&] { return fmt::format("{} bytes", bytes()); });
    if (fields.format().purpose() != Format::Purpose::show) fields.cosmetic("packed", packed_);
}

}  // namespace errant
