#pragma once

#include <errant/core/types.hpp>
#include <errant/playground/tick_observer.hpp>

namespace errant {

/// Writes a recording of a playground as it runs: its state and content now, each reload, each
/// command before it is applied, a hash each second, and a snapshot each minute to seek by. If the
/// game crashes, the file has all up to the last second, and the command that crashed it.
class Recorder final : public TickObserver {
public:
    /// Throws if the playground cannot be saved or the file cannot be written. `types` must outlive
    /// it.
    Recorder(Playground& playground, const std::string& path, const TypeRegistry& types);
    /// Takes over from `earlier`, for a playground that has gone back to a tick of that one's game.
    /// What was recorded after that tick is dropped. If that tick is before the recording, or after
    /// its end, the recording ends early.
    Recorder(Playground& rewound, Recorder&& earlier);
    /// Finishes, if the playground is still there.
    ~Recorder() override;

    /// Ends the recording at this tick. Returns false if it had to stop earlier, as for a full
    /// disk; that was logged, the game went on, and the file is good up to there.
    bool finish();
    /// Makes the file whole up to this tick, as before its playground is replaced by a rewound one.
    void catchUp();

private:
    void commandsAreDue(Commands& commands) override;
    void aboutToPerform(Command& command) override;
    void tickEnded() override;
    void contentChanges(const std::shared_ptr<const Catalog>& content) override;

    class File;
    std::unique_ptr<File> file_;
};

}  // namespace errant
