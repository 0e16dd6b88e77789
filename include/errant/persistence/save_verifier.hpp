#pragma once

#include <errant/core/types.hpp>
#include <errant/playground/tick_observer.hpp>

#include <array>

namespace errant {

/// Finds state that is not described. It runs saved and reloaded twins of a playground in lockstep
/// with it, and `tick` throws at the first morph, component and field that differ.
class SaveVerifier final : public TickObserver {
public:
    /// Throws if the playground cannot be saved. `types` must outlive it. Comparing is most of the
    /// cost, so a long run may do it only `every` so many ticks.
    SaveVerifier(Playground& playground, const TypeRegistry& types, Tick every = 1);
    ~SaveVerifier() override;

    /// Compares at once, so that the last ticks of a run are not missed. Call it between ticks.
    void check() const;

private:
    struct Twin {
        std::unique_ptr<Playground> playground;
        Tick loadedAt = 0;
        Tick lifetime = 0;
    };

    void commandsAreDue(Commands& commands) override;
    void aboutToPerform(Command& command) override;
    void tickEnded() override;
    void contentChanges(const std::shared_ptr<const Catalog>& content) override;
    void catchUp(const Twin& twin) const;
    void reload(Twin& twin, std::uint64_t hash);
    void compare(const Twin& twin, std::uint64_t hash) const;

    const TypeRegistry& types_;
    Tick every_;
    Tick comparedAt_;
    /// One is made afresh all the time, to try many moments. The other lives ever longer, to catch
    /// what is slow to show.
    std::array<Twin, 2> twins_;
};

/// Where two playgrounds first differ, in words; empty if their hashes are equal.
std::string firstDifference(Playground& first, Playground& second, const TypeRegistry& types);

}  // namespace errant
