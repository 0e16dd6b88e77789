#include "persistence/history_past.hpp"

#include <errant/persistence/recorder.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

// At least one tick, so that there is always progress.
void tickTowards(Playground& playground, Tick goal, Seconds budget) {
    const auto began = std::chrono::steady_clock::now();
    while (playground.now() < goal) {
        playground.tick();
        if (std::chrono::steady_clock::now() - began >= budget) return;
    }
}

}  // namespace

History::History(Playground& playground, const Options& options)
    : past_(std::make_unique<Past>(Past{.types = playground.types(),
                                        .options = options,
                                        .lastTick = playground.now(),
                                        .latestContent = playground.content()})),
      follower_(std::make_unique<Follower>(playground, *past_, Follower::Role::lives, 0)) {
    past_->addSnapshot(playground, 0);
}

History::~History() = default;

History::Options& History::options() { return past_->options; }

Tick History::firstTick() const {
    return past_->snapshots.empty() ? past_->lastTick : past_->snapshots.front().tick;
}

Tick History::lastTick() const { return past_->lastTick; }

std::size_t History::bytes() const { return past_->bytes; }

const std::string& History::trouble() const { return past_->trouble; }

std::optional<Tick> History::sought() const { return past_->isHeld ? sought_ : std::nullopt; }

Tick History::ticksToGo() const {
    if (!sought_ || past_->snapshots.empty()) return 0;
    const Playground* nearest =
        isOnTheWay(follower_->playground()) ? &follower_->playground() : seeker_.get();
    return *sought_ - (nearest != nullptr && isOnTheWay(*nearest)
                           ? nearest->now()
                           : past_->snapshotFor(*sought_).tick);
}

void History::keepSnapshot() {
    if (isReplaying()) return;
    past_->addSnapshot(follower_->playground(), past_->end());
    past_->trim();
}

bool History::isReplaying() const { return follower_->isReplaying(); }

void History::requireKept(Tick tick) const {
    if (past_->snapshots.empty()) throw Error("no past is kept: " + past_->trouble);
    if (tick < firstTick() || tick > lastTick())
        throw Error(
            fmt::format("ticks {} to {} are kept, and not {}", firstTick(), lastTick(), tick));
}

void History::seek(Tick tick) {
    requireKept(tick);
    if (!sought()) stopSeeking();
    sought_ = tick;
    past_->isHeld = true;
}

void History::stopSeeking() {
    sought_.reset();
    past_->isHeld = false;
    seekersFollower_.reset();
    seeker_.reset();
}

bool History::isOnTheWay(const Playground& playground) const {
    return playground.now() >= past_->snapshotFor(*sought_).tick && playground.now() <= *sought_;
}

std::unique_ptr<Playground> History::advanceSeeker(Seconds budget) {
    if (!seeker_ || !isOnTheWay(*seeker_)) {
        const Past::Snapshot& start = past_->snapshotFor(*sought_);
        seeker_ = past_->restore(start);
        seekersFollower_ =
            std::make_unique<Follower>(*seeker_, *past_, Follower::Role::seeks, start.next);
    }
    tickTowards(*seeker_, *sought_, budget);
    if (seeker_->now() < *sought_) return nullptr;
    follower_ = std::move(seekersFollower_);
    std::unique_ptr<Playground> found = std::move(seeker_);
    stopSeeking();
    follower_->arrive();
    return found;
}

std::unique_ptr<Playground> History::pursue(Seconds budget) {
    if (!sought()) {
        stopSeeking();
        return nullptr;
    }
    try {
        requireKept(*sought_);
        Playground& own = follower_->playground();
        if (!isOnTheWay(own)) return advanceSeeker(budget);
        tickTowards(own, *sought_, budget);
        if (own.now() == *sought_) stopSeeking();
        return nullptr;
    } catch (...) {
        stopSeeking();
        throw;
    }
}

std::unique_ptr<Playground> History::rewindTo(Tick tick) {
    seek(tick);
    try {
        return advanceSeeker(Seconds::max());
    } catch (...) {
        stopSeeking();
        throw;
    }
}

void History::playOn() {
    stopSeeking();
    follower_->playOn();
}

struct History::Export::Work {
    /// A copy, since the game goes on meanwhile.
    Past past;
    std::string path;
    Tick from;
    Tick to;
    Past::Snapshot start = past.snapshotFor(from);
    std::unique_ptr<Playground> playground = past.restore(start);
    Follower follower{*playground, past, Follower::Role::exports, start.next};
    std::optional<Recorder> recorder{};
};

History::Export History::startExport(const std::string& path, Tick from, Tick to) const {
    requireKept(from);
    requireKept(to);
    if (to < from) throw Error("a stretch cannot end before it begins");
    return Export(std::make_unique<Export::Work>(*past_, path, from, to));
}

History::Export::Export(std::unique_ptr<Work> work) : work_(std::move(work)) {}
History::Export::Export(Export&& other) noexcept = default;
History::Export& History::Export::operator=(Export&& other) noexcept = default;
History::Export::~Export() = default;

bool History::Export::advance(Seconds budget) {
    Work& work = *work_;
    Playground& playground = *work.playground;
    tickTowards(playground, work.recorder ? work.to : work.from, budget);
    if (!work.recorder && playground.now() == work.from)
        work.recorder.emplace(playground, work.path, work.past.types);
    if (playground.now() < work.to) return false;
    if (!work.recorder->finish()) throw Error("cannot write all of " + work.path);
    return true;
}

double History::Export::progress() const {
    return static_cast<double>(work_->playground->now() - work_->start.tick + 1) /
           static_cast<double>(work_->to - work_->start.tick + 1);
}

}  // namespace errant
