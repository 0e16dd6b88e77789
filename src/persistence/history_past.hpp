#pragma once

#include <errant/persistence/history.hpp>
#include <errant/playground/tick_observer.hpp>

#include <chrono>
#include <deque>

namespace errant {

/// All that a history keeps.
struct History::Past {
    struct Happening {
        /// Commands come before their tick, and the others after it.
        enum class Kind : std::uint8_t { commands, performed, reload, check };

        Tick tick = 0;
        Kind kind = Kind::check;
        std::string bytes{};
        std::shared_ptr<const Catalog> content{};
        std::uint64_t check = 0;

        [[nodiscard]] std::size_t size() const { return sizeof *this + bytes.capacity(); }
    };
    struct Snapshot {
        Tick tick = 0;
        /// The number of the first happening after it.
        std::size_t next = 0;
        std::shared_ptr<const std::string> packed{};
        std::shared_ptr<const Catalog> content{};
    };

    /// The last that is not after `tick`. There must be one.
    [[nodiscard]] const Snapshot& snapshotFor(Tick tick) const;
    [[nodiscard]] std::unique_ptr<Playground> restore(const Snapshot& snapshot) const;
    [[nodiscard]] std::size_t end() const { return dropped + happenings.size(); }
    void add(Happening happening);
    void addSnapshot(Playground& playground, std::size_t next);
    /// Keeps within the span and the memory.
    void trim();
    void forgetAfter(Tick tick);
    void forgetAll(std::string cause);

    const TypeRegistry& types;
    Options options;
    Tick lastTick = 0;
    /// By tick. With none, no happenings are kept.
    std::vector<Snapshot> snapshots{};
    std::deque<Happening> happenings{};
    /// Happenings are numbered from the first that there ever was.
    std::size_t dropped = 0;
    std::size_t bytes = 0;
    /// How long the last snapshot took to make.
    Seconds snapshotCost{};
    std::shared_ptr<const Catalog> latestContent{};
    std::string trouble{};
    /// While it is set, a seeker needs what is here. Clearing it ends the seeking.
    bool isHeld = false;
};

/// Notes what happens to a playground at the end of the past, or has it happen again to one that is
/// within it.
class History::Follower final : public TickObserver {
public:
    enum class Role : std::uint8_t { lives, replays, seeks, exports };

    /// `next` is the number of the first happening that the playground has not had.
    Follower(Playground& playground, Past& past, Role role, std::size_t next);

    using TickObserver::playground;
    [[nodiscard]] bool isReplaying() const { return role_ != Role::lives; }
    /// For one that was seeking, whose playground is now the game.
    void arrive();
    void playOn();

private:
    using Clock = std::chrono::steady_clock;
    using Kind = Past::Happening::Kind;

    void tickBegins(Commands& commands) override;
    void commandsAreDue(Commands& commands) override;
    void tickEnded() override;
    void aboutToPerform(Command& command) override;
    void contentChanges(const std::shared_ptr<const Catalog>& content) override;

    [[nodiscard]] const Past::Happening* upcoming() const;
    [[nodiscard]] std::uint64_t check() const;
    void keep(Kind kind, const std::function<std::string()>& write);
    void playInterludes();
    void snapshotIfDue();

    /// For the calls of every tick, which come only while it exists.
    const Stage& clock_;
    Past& past_;
    Role role_;
    std::size_t next_;
    bool isPlayingInterlude_ = false;
    Clock::time_point tickBegan_;
    /// About how long the ticks since the last snapshot took.
    Seconds worked_{};
};

}  // namespace errant
