#pragma once

#include <errant/core/types.hpp>
#include <errant/playground/tick_observer.hpp>

namespace errant {

/// A starting state and the commands that followed, as a `Recorder` wrote them. Copies share it.
class Recording {
public:
    /// Throws, naming the file and the cause, as `loadGame` does. `types` must outlive it.
    /// `content` is only for a recording that holds none of its own.
    static Recording load(const std::string& path, const TypeRegistry& types,
                          std::shared_ptr<const Catalog> content = {});
    /// The same, with the file's bytes in memory. `name` is for messages.
    static Recording unpack(std::string_view file, const TypeRegistry& types,
                            std::string name = "the recording",
                            std::shared_ptr<const Catalog> content = {});

    /// The tick after which it starts, and the last that it has.
    [[nodiscard]] Tick firstTick() const;
    [[nodiscard]] Tick lastTick() const;

    /// A new playground as it was after `tick`, from the nearest snapshot and at most a minute of
    /// replay. Throws if the tick is not in the recording, or the replay diverges.
    [[nodiscard]] std::unique_ptr<Playground> stateAt(Tick tick) const;

private:
    friend class Playback;
    struct Contents;

    std::shared_ptr<const Contents> contents_;
};

/// Feeds a recording's commands to a playground from `Recording::stateAt`, in place of the
/// player's, until the last tick. `tick` throws at the first check that differs, and names its
/// tick.
class Playback final : public TickObserver {
public:
    Playback(Playground& playground, Recording recording);

    [[nodiscard]] bool isOver() const;

private:
    void tickBegins(Commands& commands) override;
    void tickEnded() override;
    void check();

    Recording recording_;
    Tick agreedAt_;
};

}  // namespace errant
