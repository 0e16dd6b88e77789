#include "app/run.hpp"

#include "app/signals.hpp"

#include <errant/core/files.hpp>
#include <errant/core/state.hpp>
#include <errant/platform/window.hpp>

#include <fmt/core.h>

#include <random>
#include <thread>

namespace errant {
namespace {

// After a stall, time beyond this is dropped rather than caught up.
constexpr Seconds mostCatchUp = 8 * tickLength;
// For displays that do not pace frames themselves.
constexpr Seconds shortestFrame{1.0 / 250};

std::uint64_t seedFrom(const Options& options) {
    if (options.seed) return *options.seed;
    const std::uint64_t seed = std::random_device()();
    logInfo(fmt::format("seed {}", seed));
    return seed;
}

}  // namespace

Run::Run(Game& game, Options options, const Game::SetUp& setUp)
    : game_(game), options_(std::move(options)), world_(options_.size) {
    if (!options_.headless || !options_.screenshot.empty()) requireDisplay();

    auto& playground = world_.add<Playground>(seedFrom(options_));
    playground_ = playground;
    if (setUp) setUp(playground);
    if (options_.autoplay && playground.hero() != nullptr) game_.autoplay_(*playground.hero());
    if (game_.interface_) game_.interface_(world_, playground);
    firstTick_ = playground.now();
}

bool Run::isOver() const {
    return game_.quitting_ || stopWasAsked() ||
           (options_.ticks && playground_->now() - firstTick_ >= *options_.ticks);
}

void Run::tick() {
    // With no player, or a set number of ticks, a pause would never end.
    if (options_.headless || options_.ticks) playground_->setPaused(false);
    world_.tick();
}

void Run::playInWindow() {
    using Clock = std::chrono::steady_clock;
    Window window(world_, game_.title_);
    Seconds owed{};
    std::int64_t frames = 0;
    const Clock::time_point start = Clock::now();
    for (Clock::time_point last = start; !isOver() && window.pollEvents(); ++frames) {
        const Clock::time_point now = Clock::now();
        owed = std::min<Seconds>(owed + (now - std::exchange(last, now)), mostCatchUp);
        for (; owed >= tickLength && !isOver(); owed -= tickLength) tick();
        window.present(std::min(1.0, owed / tickLength));
        std::this_thread::sleep_until(now + shortestFrame);
    }
    logDebug(
        fmt::format("drew {} frames in {:.2f} s", frames, Seconds(Clock::now() - start).count()));
}

// One that fails does not stop the others.
bool Run::writeResults() {
    bool allWritten = true;
    const auto attempt = [&](bool wanted, const auto& write) {
        try {
            if (wanted) write();
        } catch (...) {
            logError(currentErrorMessage());
            allWritten = false;
        }
    };
    Playground& playground = *playground_;
    attempt(!options_.dump.empty(),
            [&] { writeFile(options_.dump, stateAsJson(playground, game_.types_)); });
    attempt(!options_.screenshot.empty(),
            [&] { takeScreenshot(world_).save(options_.screenshot); });
    attempt(options_.ticks.has_value(), [&] {
        fmt::print("{{\"tick\":{},\"morphs\":{},\"hash\":\"{:016x}\"}}\n", playground.now(),
                   playground.morphCount(), stateHash(playground, game_.types_));
        if (std::fflush(stdout) != 0) throw Error("cannot write to standard output");
    });
    return allWritten;
}

int Run::play() {
    if (options_.headless) {
        if (!options_.ticks) logInfo("running headless until interrupted; --ticks N would stop it");
        while (!isOver()) tick();
    } else {
        playInWindow();
    }
    const bool written = writeResults();
    return written && (!options_.headless || world_.faultCount() == 0) ? 0 : 1;
}

}  // namespace errant
