#pragma once

#include <errant/playground/playground.hpp>

namespace errant {

/// The recent past of a playground, in memory: its commands, and a snapshot now and then. Any tick
/// of it can be brought back, as a new playground. The history then follows that one, which plays
/// the same future again until it is changed.
///
/// If the game cannot be saved, there is no past, and `trouble` says why. Nothing is thrown.
class History {
public:
    struct Options {
        /// It keeps at least this much, memory allowing.
        Seconds span{600};
        std::size_t mostBytes = std::size_t{128} << 20U;
        /// Snapshots take no more than this share of the time that ticks take. So the more it is,
        /// the less there is to play again in order to reach a tick.
        double share = 0.005;
    };

    /// Writes a stretch of the past as a recording, a little at a time.
    class Export {
    public:
        Export(Export&& other) noexcept;
        Export& operator=(Export&& other) noexcept;
        ~Export();
        /// Works for about that long. True once the file is whole. Throws if it cannot be written.
        bool advance(Seconds budget);
        /// From 0 to 1.
        [[nodiscard]] double progress() const;

    private:
        friend History;
        struct Work;
        explicit Export(std::unique_ptr<Work> work);
        std::unique_ptr<Work> work_;
    };

    /// The playground must have its types. Make it between ticks.
    explicit History(Playground& playground) : History(playground, Options()) {}
    History(Playground& playground, const Options& options);
    History(const History&) = delete;
    History& operator=(const History&) = delete;
    ~History();

    [[nodiscard]] Options& options();
    /// The ticks that can be brought back, both included.
    [[nodiscard]] Tick firstTick() const;
    [[nodiscard]] Tick lastTick() const;
    [[nodiscard]] std::size_t bytes() const;
    /// Why there is no past, or why it came out differently when played again; else empty.
    [[nodiscard]] const std::string& trouble() const;

    /// A new playground as it was after `tick`. Throws if that is not kept.
    [[nodiscard]] std::unique_ptr<Playground> rewindTo(Tick tick);
    /// The same, a little at a time: call `pursue` until it is no longer seeking. Where it is
    /// quicker, the playground that it follows is ticked on, and no new one is given.
    void seek(Tick tick);
    [[nodiscard]] std::unique_ptr<Playground> pursue(Seconds budget);
    [[nodiscard]] std::optional<Tick> sought() const;
    /// How many ticks must still be played again to get there.
    [[nodiscard]] Tick ticksToGo() const;
    /// Takes a snapshot now, so that the ticks from here on are quick to reach. It is for a moment
    /// when a short stall would go unseen.
    void keepSnapshot();

    /// True while the playground is before the last tick. It is then given the commands that it had
    /// before, in place of the player's, and pauses when it has caught up.
    [[nodiscard]] bool isReplaying() const;
    /// Forgets what came after the playground's tick, so that the game goes on anew from there.
    /// Performing a command or changing the content does that too. It ends any seeking.
    void playOn();

    /// Throws if the stretch is not kept.
    [[nodiscard]] Export startExport(const std::string& path, Tick from, Tick to) const;

private:
    class Follower;
    void requireKept(Tick tick) const;
    void stopSeeking();
    [[nodiscard]] bool isOnTheWay(const Playground& playground) const;
    std::unique_ptr<Playground> advanceSeeker(Seconds budget);

    struct Past;
    std::unique_ptr<Past> past_;
    std::unique_ptr<Follower> follower_;
    /// On its way to the tick that is sought.
    std::unique_ptr<Playground> seeker_;
    std::unique_ptr<Follower> seekersFollower_;
    std::optional<Tick> sought_;
};

}  // namespace errant
