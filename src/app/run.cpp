#include "app/run.hpp"

#include "app/console.hpp"
#include "app/notice.hpp"
#include "app/signals.hpp"

#include <errant/core/files.hpp>
#include <errant/core/log.hpp>
#include <errant/core/state.hpp>
#include <errant/persistence/save_file.hpp>
#include <errant/platform/window.hpp>

#include <fmt/core.h>

#include <thread>

namespace errant {
namespace {

// After a stall, time beyond this is dropped rather than caught up.
constexpr Seconds mostCatchUp = 8 * tickLength;
// For displays that do not pace frames themselves.
constexpr Seconds shortestFrame{1.0 / 250};

ByDial<std::optional<int>> volumesAskedBy(const Options& options) {
    ByDial<std::optional<int>> percents;
    percents[Dial::masterVolume] = options.volume;
    percents[Dial::musicVolume] = options.musicVolume;
    percents[Dial::effectsVolume] = options.effectsVolume;
    return percents;
}

}  // namespace

GameRun::GameRun(Game& game, Options options, std::vector<ContentFolder> folders,
                 const Game::SetUp& setUp)
    : game_(game),
      setUp_(setUp),
      options_(std::move(options)),
      folders_(std::move(folders)),
      world_(options_.size),
      sound_(game.danger_),
      settings_(world_, game.volumes_, volumesAskedBy(options_)),
      menuHost_(game, settings_) {
    loadContent();
    if (options_.tools && !game_.hasTools_) throw Error("--tools: this game leaves its tools out");
    // What would fail on exit fails now, before there is any play to lose.
    if ((!options_.headless && options_.opensWindow) || !options_.screenshot.empty())
        requireDisplay();
    for (const std::string& path :
         {options_.save, options_.dump, options_.screenshot, options_.wav}) {
        if (!path.empty()) requireWritable(path);
    }
    openSettings();
    openSound();
    begin();
    Playground& playground = *playground_;
    if (!options_.save.empty())
        inContext("cannot save " + options_.save, [&] { takeSnapshot(playground, game_.types_); });

    menuHost_.wantsTitle =
        isPlayers() && options_.load.empty() && !options_.resume && !options_.tools;
    buildInterface();
    settings_.tellOfDamage();
    startVerifying();
    if (!options_.record.empty())
        recorder_ = std::make_unique<Recorder>(playground, options_.record, game_.types_);
    addTools(options_.tools);
    autosavedAt_ = playground.now();
}

void GameRun::openSettings() {
    if (isPlayers()) settings_.keepIn(SettingsFile(game_.slots_.folderName()));
    settings_.apply();
    menuHost_.canPause = !options_.headless && !options_.ticks;
    menuHost_.autosaves = [this] {
        return autosaves();
    };
    menuHost_.autosaveNow = [this] {
        return autosave(0s);
    };
}

void GameRun::startVerifying() {
    if (options_.verifySaves)
        verifier_.emplace(*playground_, game_.types_, options_.verifyEvery.value_or(1));
}

void GameRun::openSound() {
    if (!options_.wav.empty()) sound_.record(options_.wav);
    if (!options_.headless && !options_.mute) sound_.playAloud(game_.volumes_);
}

bool GameRun::isOver() const {
    if (isEnded_ || stopWasAsked()) return true;
    return options_.ticks ? ticksRun_ >= *options_.ticks
                          : options_.headless && playback_ && playback_->isOver();
}

void GameRun::serveQuitting() {
    if (std::exchange(game_.quitting_, false)) askBefore([this] { isEnded_ = true; });
}

void GameRun::tick() {
    // With no player, or a set number of ticks, a pause would never end.
    if (options_.headless || options_.ticks) {
        playground_->setPaused(false);
        playground_->setPace(1);
    }
    if (playback_ && playback_->isOver()) {
        playback_.reset();
        replayed_.reset();
        playground_->releaseControls();
        showNotice(world_, "The recording has ended. The game is yours.", 4s);
    }
    playground_->setWaitsForPlayer(!options_.headless && !options_.ticks && !playback_ &&
                                   !isRewound());
    const bool isTimed = options_.logLevel <= LogLevel::debug;
    const Clock::time_point began = isTimed ? Clock::now() : Clock::time_point();
    world_.tick();
    if (isTimed) tickTimes_.add(Clock::now() - began);
    ++ticksRun_;
    attempt([&] { sound_.step(game_.volumes_); });
    settings_.step();
    reloadIfChanged();
    serveRequests();
    autosave(game_.autosaveInterval_);
    serveQuitting();
}

void GameRun::playInWindow() {
    Window window(world_, game_.title_);
    Seconds owed{};
    std::int64_t frames = 0;
    TimeTally frameTimes;
    const Clock::time_point start = Clock::now();
    for (Clock::time_point last = start; !isOver(); ++frames) {
        window.setFullScreen(settings_.isFullScreen());
        if (!window.pollEvents()) game_.quitting_ = true;
        serveQuitting();
        const Clock::time_point now = Clock::now();
        owed = std::min<Seconds>(owed + (now - std::exchange(last, now)), mostCatchUp);
        for (; owed >= tickLength && !isOver(); owed -= tickLength) tick();
        window.present(std::min(1.0, owed / tickLength));
        if (frames == 0) {
            logDebug(
                fmt::format("first frame after {:.3f} s", Seconds(Clock::now() - madeAt_).count()));
        } else {
            frameTimes.add(Clock::now() - now);
        }
        std::this_thread::sleep_until(now + shortestFrame);
    }
    logDebug(
        fmt::format("drew {} frames in {:.2f} s", frames, Seconds(Clock::now() - start).count()));
    logDebug("frames after the first: " + frameTimes.inWords());
}

void GameRun::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (...) {
        logError(currentErrorMessage());
        failed_ = true;
    }
}

// One that fails does not stop the others.
void GameRun::writeResults() {
    Playground& playground = *playground_;
    const TypeRegistry& types = game_.types_;
    settings_.flush();
    if (recorder_ && !recorder_->finish()) failed_ = true;
    attempt([&] { sound_.finish(); });
    if (!options_.dump.empty())
        attempt([&] { writeFile(options_.dump, stateAsJson(playground, types)); });
    if (!options_.screenshot.empty())
        attempt([&] { takeScreenshot(world_).save(options_.screenshot); });
    if (!options_.ticks && (!options_.headless || options_.replay.empty())) return;
    attempt([&] {
        printResult(fmt::format("{{\"tick\":{},\"morphs\":{},\"hash\":\"{:016x}\"}}\n",
                                playground.now(), playground.morphCount(),
                                stateHash(playground, types)));
    });
}

int GameRun::play() {
    // After a divergence the dump is still written, to be looked at, but no save is replaced.
    attempt([&] {
        serveQuitting();
        if (options_.headless || !options_.opensWindow) {
            if (options_.headless && !options_.ticks && !playback_)
                logInfo("running headless until interrupted; --ticks N would stop it");
            while (!isOver()) tick();
        } else {
            playInWindow();
        }
        if (verifier_ && options_.verifyEvery) verifier_->check();
        serveRequests();
        autosave(tickLength);
        if (!options_.save.empty()) saveGame(*playground_, options_.save, game_.types_);
    });
    logDebug("ticks: " + tickTimes_.inWords());
    writeResults();
    return failed_ || (options_.headless && world_.faultCount() > 0) ? 1 : 0;
}

}  // namespace errant
