#include "persistence/history_past.hpp"

#include "persistence/container.hpp"
#include "persistence/document.hpp"

#include <errant/persistence/snapshot.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

// Reading the clock would be felt in a small game, so one tick in so many is timed. It is a prime,
// so as not to fall in step with the game.
constexpr Tick timedOneIn = 61;
// A seeker leaves snapshots behind it, so that the next seek nearby is quick.
constexpr double seekersShare = 0.15;

}  // namespace

const History::Past::Snapshot& History::Past::snapshotFor(Tick tick) const {
    return *std::prev(std::ranges::upper_bound(snapshots, tick, {}, &Snapshot::tick));
}

std::unique_ptr<Playground> History::Past::restore(const Snapshot& snapshot) const {
    auto playground = restoreSnapshot(unpackFrames(*snapshot.packed), types, snapshot.content);
    playground->dropCommands();
    return playground;
}

void History::Past::add(Happening happening) {
    if (snapshots.empty()) return;
    bytes += happening.size();
    happenings.push_back(std::move(happening));
}

void History::Past::addSnapshot(Playground& playground, std::size_t next) {
    if (!snapshots.empty() && snapshotFor(playground.now()).tick == playground.now()) return;
    const auto began = std::chrono::steady_clock::now();
    try {
        std::string packed = packFrame(takeSnapshot(playground, types));
        packed.shrink_to_fit();
        if (packed.size() > options.mostBytes / 2)
            throw Error(
                fmt::format("one snapshot of this game takes over half of the {} bytes "
                            "that the past may",
                            options.mostBytes));
        if (snapshots.empty()) trouble.clear();
        bytes += packed.size();
        snapshots.insert(
            std::ranges::upper_bound(snapshots, playground.now(), {}, &Snapshot::tick),
            {playground.now(), next, std::make_shared<const std::string>(std::move(packed)),
             playground.content()});
    } catch (...) {
        // With an earlier one, this tick can still be reached, until the commands fill the memory.
        if (snapshots.empty() || (snapshots.size() == 1 && bytes > options.mostBytes && !isHeld))
            forgetAll(currentErrorMessage());
    }
    snapshotCost = std::chrono::steady_clock::now() - began;
}

void History::Past::trim() {
    constexpr std::size_t fewest = 8;
    constexpr std::size_t most = 256;
    const auto dropSnapshot = [&](std::size_t index) {
        bytes -= snapshots[index].packed->size();
        snapshots.erase(snapshots.begin() + static_cast<std::ptrdiff_t>(index));
    };
    // Thinning out makes seeking slower, but loses no tick.
    while (snapshots.size() > most || (bytes > options.mostBytes && snapshots.size() > fewest)) {
        const auto gap = [&](std::size_t index) {
            return snapshots[index + 1].tick - snapshots[index - 1].tick;
        };
        std::size_t densest = 1;
        for (std::size_t i = 2; i + 1 < snapshots.size(); ++i)
            densest = gap(i) < gap(densest) ? i : densest;
        dropSnapshot(densest);
    }
    while (!isHeld && snapshots.size() > 1 &&
           (bytes > options.mostBytes || toSeconds(lastTick - snapshots[1].tick) >= options.span)) {
        dropSnapshot(0);
        for (; dropped < snapshots.front().next; ++dropped) {
            bytes -= happenings.front().size();
            happenings.pop_front();
        }
    }
}

void History::Past::forgetAfter(Tick tick) {
    for (; !snapshots.empty() && snapshots.back().tick > tick; snapshots.pop_back())
        bytes -= snapshots.back().packed->size();
    for (; !happenings.empty() && happenings.back().tick > tick; happenings.pop_back())
        bytes -= happenings.back().size();
    lastTick = tick;
}

void History::Past::forgetAll(std::string cause) {
    snapshots.clear();
    happenings.clear();
    bytes = 0;
    trouble = std::move(cause);
}

History::Follower::Follower(Playground& playground, Past& past, Role role, std::size_t next)
    : TickObserver(playground), clock_(playground), past_(past), role_(role), next_(next) {
    if (isReplaying()) playInterludes();
}

void History::Follower::arrive() {
    role_ = Role::replays;
    if (playground().now() >= past_.lastTick) playOn();
}

void History::Follower::playOn() {
    if (!isReplaying()) return;
    role_ = Role::lives;
    past_.forgetAfter(playground().now());
    playground().dropCommands();
    playground().releaseControls();
    playground().setContent(past_.latestContent);
}

const History::Past::Happening* History::Follower::upcoming() const {
    if (next_ < past_.dropped || next_ >= past_.end()) return nullptr;
    const Past::Happening& happening = past_.happenings[next_ - past_.dropped];
    return happening.tick == playground().now() ? &happening : nullptr;
}

// A whole hash would cost too much. Nearly any difference soon shows in these.
std::uint64_t History::Follower::check() const {
    const Sprite* hero = playground().hero();
    return Random(playground().random()).bits() + playground().nextId() +
           (hero != nullptr ? std::bit_cast<std::uint64_t>(hero->place().x) : 0);
}

void History::Follower::keep(Kind kind, const std::function<std::string()>& write) {
    if (past_.snapshots.empty()) return;
    try {
        past_.add({.tick = playground().now(), .kind = kind, .bytes = write()});
    } catch (...) {
        past_.forgetAll(currentErrorMessage());
    }
}

void History::Follower::tickBegins(Commands& commands) {
    if (clock_.now() % timedOneIn == 0) tickBegan_ = Clock::now();
    if (!isReplaying()) return;
    commands.clear();
    if (const auto* due = upcoming(); due != nullptr && due->kind == Kind::commands) {
        ++next_;
        commands = readCommands(due->bytes, playground(), past_.types);
    }
}

void History::Follower::commandsAreDue(Commands& commands) {
    if (!isReplaying()) keep(Kind::commands, [&] { return writeCommands(commands, past_.types); });
}

void History::Follower::playInterludes() {
    const struct Playing {
        bool& flag;
        ~Playing() { flag = false; }
    } playing{isPlayingInterlude_ = true};
    while (const Past::Happening* due = upcoming()) {
        ++next_;
        if (due->kind == Kind::performed) performAgain(due->bytes, playground(), past_.types);
        if (due->kind == Kind::reload) playground().setContent(due->content);
        if (due->kind == Kind::check && due->check != check())
            past_.trouble =
                "the past came out differently this time: the game depends on "
                "something outside its described state, which --verify-saves can find";
    }
}

void History::Follower::snapshotIfDue() {
    // Only a later snapshot lets the commands go.
    const bool isFull = past_.bytes > past_.options.mostBytes && !isReplaying();
    const bool wasTimed = clock_.now() % timedOneIn == 0 && tickBegan_ != Clock::time_point();
    if (!wasTimed && !isFull) return;
    if (wasTimed) worked_ += (Clock::now() - tickBegan_) * timedOneIn;
    const double share =
        role_ == Role::seeks ? std::max(seekersShare, past_.options.share) : past_.options.share;
    if (worked_ * share >= past_.snapshotCost || isFull) {
        worked_ = {};
        past_.addSnapshot(playground(), isReplaying() ? next_ : past_.end());
    }
    if (role_ != Role::replays) past_.trim();
}

void History::Follower::tickEnded() {
    const Tick now = clock_.now();
    if (!isReplaying()) {
        past_.lastTick = now;
        if (now % ticksPerSecond == 0) past_.add({.tick = now, .check = check()});
    }
    if (role_ == Role::lives || role_ == Role::seeks) snapshotIfDue();
    if (isReplaying()) playInterludes();
    if (role_ != Role::replays || now < past_.lastTick) return;
    playOn();
    playground().setPaused(true);
}

void History::Follower::aboutToPerform(Command& command) {
    if (isPlayingInterlude_) return;
    past_.isHeld = false;
    playOn();
    keep(Kind::performed, [&] { return writeCommand(command, past_.types); });
}

void History::Follower::contentChanges(const std::shared_ptr<const Catalog>& content) {
    if (isPlayingInterlude_) return;
    past_.isHeld = false;
    past_.latestContent = playground().content();
    playOn();
    past_.latestContent = content;
    past_.add({.tick = playground().now(), .kind = Kind::reload, .content = content});
}

}  // namespace errant
