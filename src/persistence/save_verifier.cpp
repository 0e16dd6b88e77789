#include "persistence/document.hpp"

#include <errant/core/state.hpp>
#include <errant/persistence/save_verifier.hpp>
#include <errant/persistence/snapshot.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

// A prime, so as not to fall in step with whatever the game does regularly.
constexpr Tick shortLife = 37;

}  // namespace

SaveVerifier::SaveVerifier(Playground& playground, const TypeRegistry& types, Tick every)
    : TickObserver(playground), types_(types), every_(every), comparedAt_(playground.now()) {
    twins_[0].lifetime = shortLife;
    twins_[1].lifetime = 2 * shortLife;
    const std::uint64_t hash = stateHash(playground, types);
    for (Twin& twin : twins_) reload(twin, hash);
}

SaveVerifier::~SaveVerifier() = default;

void SaveVerifier::check() const {
    const std::uint64_t hash = stateHash(playground(), types_);
    for (const Twin& twin : twins_) compare(twin, hash);
}

void SaveVerifier::reload(Twin& twin, std::uint64_t hash) {
    twin.loadedAt = playground().now();
    twin.playground = inContext(fmt::format("a save at tick {} would fail", twin.loadedAt), [&] {
        return restoreSnapshot(takeSnapshot(playground(), types_), types_, playground().content());
    });
    twin.playground->dropCommands();  // It will get them with the rest of the tick's.
    compare(twin, hash);
}

void SaveVerifier::compare(const Twin& twin, std::uint64_t hash) const {
    if (stateHash(*twin.playground, types_) == hash) return;
    throw Error(
        fmt::format("at tick {} the game differs from a twin that was saved and loaded at tick {}: "
                    "{}. Something that it depends on is missing from a describe(), or comes from "
                    "outside the playground",
                    playground().now(), twin.loadedAt,
                    firstDifference(playground(), *twin.playground, types_)));
}

void SaveVerifier::commandsAreDue(Commands& commands) {
    const std::string written = writeCommands(commands, types_);
    for (const Twin& twin : twins_) {
        for (std::unique_ptr<Command>& command : readCommands(written, *twin.playground, types_))
            twin.playground->post(std::move(command));
    }
}

// A replay reloads at the end of a tick, which the twins may not have run yet.
void SaveVerifier::contentChanges(const std::shared_ptr<const Catalog>& content) {
    for (const Twin& twin : twins_) {
        catchUp(twin);
        twin.playground->setContent(content);
    }
}

void SaveVerifier::aboutToPerform(Command& command) {
    const std::string written = writeCommand(command, types_);
    for (const Twin& twin : twins_) {
        catchUp(twin);
        performAgain(written, *twin.playground, types_);
        twin.playground->dropCommands();  // It will get what that posted with the next tick's.
    }
}

void SaveVerifier::catchUp(const Twin& twin) const {
    if (twin.playground->now() < playground().now()) twin.playground->tick();
}

void SaveVerifier::tickEnded() {
    for (const Twin& twin : twins_) catchUp(twin);
    if (playground().now() - comparedAt_ < every_) return;
    comparedAt_ = playground().now();
    const std::uint64_t hash = stateHash(playground(), types_);
    for (Twin& twin : twins_) {
        compare(twin, hash);
        if (playground().now() - twin.loadedAt < twin.lifetime) continue;
        if (twin.lifetime > shortLife) twin.lifetime *= 2;
        reload(twin, hash);
    }
}

}  // namespace errant
