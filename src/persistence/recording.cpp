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
    /// What happened between two ticks.
    struct Interlude {
        bool isReload = false;
        /// The new content, or the command that was performed.
        std::string bytes;
    };

    const TypeRegistry& types;
    std::string name;
    std::shared_ptr<const Catalog> spareContent;
    Tick lastTick = 0;
    std::string firstContent{};
    std::multimap<Tick, Interlude> interludes{};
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
        if (snapshots.empty()) {
            firstContent = std::move(entry.content);
        } else if (!entry.content.empty()) {
            interludes.emplace(lastTick, Interlude{true, std::move(entry.content)});
        }
        if (!entry.performed.empty())
            interludes.emplace(lastTick, Interlude{false, std::move(entry.performed)});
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

    /// For a playground that was just restored.
    void giveContent(Playground& playground) const {
        const auto reload =
            std::find_if(std::make_reverse_iterator(interludes.lower_bound(playground.now())),
                         interludes.rend(), [](const auto& each) { return each.second.isReload; });
        const std::string& bytes =
            reload != interludes.rend() ? reload->second.bytes : firstContent;
        playground.setContent(bytes.empty() ? spareContent : readCatalog(bytes, types));
        playInterludes(playground);
    }

    void playInterludes(Playground& playground) const {
        for (auto [each, end] = interludes.equal_range(playground.now()); each != end; ++each) {
            const Interlude& interlude = each->second;
            if (interlude.isReload) {
                playground.setContent(readCatalog(interlude.bytes, types));
            } else {
                performAgain(interlude.bytes, playground, types);
            }
        }
    }
};

Recording Recording::load(const std::string& path, const TypeRegistry& types,
                          std::shared_ptr<const Catalog> content) {
    return unpack(inContext("cannot replay " + path,
                            [&] { return readStoredFile(path, FileKind::recording); }),
                  types, path, std::move(content));
}

Recording Recording::unpack(std::string_view file, const TypeRegistry& types, std::string name,
                            std::shared_ptr<const Catalog> content) {
    auto contents = std::make_shared<Contents>(
        Contents{.types = types, .name = std::move(name), .spareContent = std::move(content)});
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
    auto playground = inContext("cannot replay " + contents_->name, [&] {
        std::unique_ptr<Playground> restored = contents_->restore(tick);
        contents_->giveContent(*restored);
        return restored;
    });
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
    check();
    const Recording::Contents& contents = *recording_.contents_;
    if (contents.interludes.contains(playground().now()))
        inContext("cannot replay " + contents.name, [&] { contents.playInterludes(playground()); });
}

void Playback::check() {
    const Recording::Contents& contents = *recording_.contents_;
    const auto recorded = contents.checks.find(playground().now());
    if (recorded == contents.checks.end()) return;
    const auto reached = RecordingEntry::Check::of(playground(), contents.types);
    if (contents.hashesApply ? reached.state != recorded->second.state
                             : reached.places != recorded->second.places) {
        throw Error(
            fmt::format("the replay of {} diverged at tick {}, the first check that differs (the "
                        "one before, at {}, agreed). Either the game has changed, or it depends on "
                        "something outside its described state; "
                        "--verify-saves can find that",
                        contents.name, recorded->first, agreedAt_));
    }
    agreedAt_ = recorded->first;
}

}  // namespace errant
