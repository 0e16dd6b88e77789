#include "persistence/container.hpp"
#include "persistence/document.hpp"
#include "persistence/recording_entry.hpp"

#include <errant/core/log.hpp>
#include <errant/persistence/recording.hpp>
#include <errant/persistence/snapshot.hpp>

#include <fmt/core.h>

#include <map>

namespace errant {

struct Recording::Contents {
    const TypeRegistry& types;
    std::string name;
    Tick lastTick = 0;
    std::map<Tick, std::string> commands{};
    std::map<Tick, RecordingEntry::Check> checks{};
    std::map<Tick, std::string> snapshots{};
    /// False if the program describes its state differently now, so that no hash of it can match.
    bool hashesApply = true;

    void add(RecordingEntry entry) {
        if (snapshots.empty() && (entry.snapshot.empty() || !entry.check))
            throw Error("it is damaged: it has no starting state");
        const bool follows = snapshots.empty() || (entry.tick >= lastTick &&
                                                   entry.tick - lastTick <= ticksBetweenChecks);
        if (entry.tick < 0 || !follows)
            throw Error(
                fmt::format("it is damaged: tick {} comes after tick {}", entry.tick, lastTick));
        lastTick = entry.tick;
        if (!entry.commands.empty()) commands[lastTick] = std::move(entry.commands);
        if (entry.check) checks[lastTick] = *entry.check;
        if (!entry.snapshot.empty()) snapshots[lastTick] = std::move(entry.snapshot);
    }

    /// From the last snapshot that is not after `tick`.
    [[nodiscard]] std::unique_ptr<Playground> restore(Tick tick) const {
        const auto& [taken, packed] = *std::prev(snapshots.upper_bound(tick));
        std::unique_ptr<Playground> playground = restoreSnapshot(unpackFrames(packed), types);
        if (playground->now() != taken)
            throw Error(
                fmt::format("it is damaged: the snapshot for tick {} is of another", taken));
        return playground;
    }
};

Recording Recording::load(const std::string& path, const TypeRegistry& types) {
    return unpack(inContext("cannot replay " + path,
                            [&] { return readStoredFile(path, FileKind::recording); }),
                  types, path);
}

Recording Recording::unpack(std::string_view file, const TypeRegistry& types, std::string name) {
    auto contents = std::make_shared<Contents>(Contents{.types = types, .name = std::move(name)});
    inContext("cannot replay " + contents->name, [&] {
        FrameReader frames(file, FileKind::recording);
        do {
            RecordingEntry entry;
            StateReader(frames.next(), types).readDocument([&](Fields& fields) {
                entry.describe(fields);
            });
            contents->add(std::move(entry));
        } while (!frames.atEnd());
        const auto& [firstTick, firstCheck] = *contents->checks.begin();
        contents->hashesApply =
            RecordingEntry::Check::of(*contents->restore(firstTick), types).state ==
            firstCheck.state;
    });
    if (!contents->hashesApply) {
        logWarning(contents->name +
                   " was made when the game described its state differently, so only the places of "
                   "morphs are checked");
    }
    Recording recording;
    recording.contents_ = std::move(contents);
    return recording;
}

Tick Recording::firstTick() const { return contents_->snapshots.begin()->first; }
Tick Recording::lastTick() const { return contents_->lastTick; }

std::unique_ptr<Playground> Recording::stateAt(Tick tick) const {
    if (tick < firstTick() || tick > lastTick()) {
        throw Error(fmt::format("{} has ticks {} to {}, and not {}", contents_->name, firstTick(),
                                lastTick(), tick));
    }
    auto playground =
        inContext("cannot replay " + contents_->name, [&] { return contents_->restore(tick); });
    const Playback playback(*playground, *this);
    while (playground->now() < tick) playground->tick();
    return playground;
}

Playback::Playback(Playground& playground, Recording recording)
    : TickObserver(playground), recording_(std::move(recording)), agreedAt_(playground.now()) {}

bool Playback::isOver() const { return playground().now() >= recording_.lastTick(); }

void Playback::tickBegins(Commands& commands) {
    const Recording::Contents& contents = *recording_.contents_;
    const Tick now = playground().now();
    if (now > contents.lastTick) return;
    commands.clear();
    const auto found = contents.commands.find(now);
    if (found == contents.commands.end()) return;
    commands = inContext(fmt::format("cannot replay {}: in tick {}", contents.name, now),
                         [&] { return readCommands(found->second, playground(), contents.types); });
}

void Playback::tickEnded() {
    const Recording::Contents& contents = *recording_.contents_;
    const auto recorded = contents.checks.find(playground().now());
    if (recorded == contents.checks.end()) return;
    const auto reached = RecordingEntry::Check::of(playground(), contents.types);
    if (contents.hashesApply ? reached.state != recorded->second.state
                             : reached.places != recorded->second.places) {
        throw Error(
            fmt::format("the replay of {} diverged at tick {}, the first check that differs (the "
                        "one before, at {}, agreed). Either the "
                        "game has changed, or it depends on something outside its described state; "
                        "--verify-saves can find that",
                        contents.name, recorded->first, agreedAt_));
    }
    agreedAt_ = recorded->first;
}

}  // namespace errant
