#pragma once

#include "app/menu_host.hpp"
#include "app/options.hpp"
#include "app/run_sound.hpp"
#include "app/time_tally.hpp"
#include "content/content_watcher.hpp"

#include <errant/app/game.hpp>
#include <errant/persistence/recorder.hpp>
#include <errant/persistence/recording.hpp>
#include <errant/persistence/save_verifier.hpp>
#include <errant/tools/tools.hpp>

namespace errant {

/// One run of a game, from its options to its exit status.
class GameRun {
public:
    GameRun(Game& game, Options options, std::vector<ContentFolder> folders,
            const Game::SetUp& setUp);

    /// Ticks until the run is over, and writes what it leaves.
    int play();
    void tick();

private:
    using Clock = std::chrono::steady_clock;

    // The game that is played
    static std::uint64_t newSeed();
    void begin();
    void setUpNewGame(std::uint64_t seed);
    void show(std::unique_ptr<Playground> playground);
    void resume(std::unique_ptr<Playground> loaded);

    // The loop
    void openSettings();
    void openSound();
    void startVerifying();
    [[nodiscard]] bool isOver() const;
    void serveQuitting();
    void playInWindow();
    void writeResults();
    /// Logs what `action` throws, and fails the run.
    void attempt(const std::function<void()>& action);

    // What every game's interface has
    void buildInterface();
    void offer(std::string_view action, Key key, std::function<void()> response);
    /// Takes away the playground and all that refers to it, bar `kept`.
    void clearWorld(const Morph* kept);
    void stepVolume(int steps);

    // The live tools
    void addTools(bool opens);
    /// The recorder and the verifier wait for a rewound game to go on.
    [[nodiscard]] bool isRewound() const { return tools_ && tools_->isRewound(); }
    void showRewound(std::unique_ptr<Playground> rewound);
    void goOn(bool isChanged);
    /// Calls `action`, by which the game under way ends, once the player has agreed to lose any
    /// edits.
    void askBefore(const std::function<void()>& action);

    // Content
    void loadContent();
    void reloadIfChanged();

    // Save slots
    void serveRequests();
    void saveSlot(const std::string& slot);
    void serve(const Game::SlotRequest& request);
    void loadSlot(const std::string& slot);
    /// Ends the game under way, has `start` show another, and builds the interface for that.
    void replaceGame(const std::function<void()>& start);
    [[nodiscard]] bool isPlayers() const;
    /// Tells the player, and returns true, if a replay is under way that a request would spoil.
    bool refusesForReplay(const Game::SlotRequest& request);
    [[nodiscard]] bool autosaves() const;
    /// Returns false if it tried and failed.
    bool autosave(Seconds ifOlderThan);
    /// Logs the exception being handled, and shows it to the player.
    void tellOfFailure();

    Clock::time_point madeAt_ = Clock::now();
    TimeTally tickTimes_;
    Game& game_;
    const Game::SetUp& setUp_;
    Options options_;
    std::vector<ContentFolder> folders_;
    std::optional<ContentWatcher> watcher_;
    /// The last that had no fault, and what is wrong with the files now.
    std::shared_ptr<const Content> content_;
    std::vector<ContentFault> faults_;
    World world_;
    Handle<Playground> playground_;
    Handle<Tools> tools_;
    /// What is being replayed, even while the tools have gone back within it.
    std::optional<Recording> replayed_;
    std::optional<Playback> playback_;
    std::unique_ptr<Recorder> recorder_;
    std::optional<SaveVerifier> verifier_;
    RunSound sound_;
    PlayerSettings settings_;
    MenuHost menuHost_;
    Tick ticksRun_ = 0;
    Tick autosavedAt_ = 0;
    /// The seed of the game whose autosave is on disk, if this run has written or loaded that.
    std::optional<std::uint64_t> autosavedSeed_;
    bool isAutosaveEnded_ = false;
    bool isEnded_ = false;
    bool failed_ = false;
};

}  // namespace errant
