#pragma once

#include <errant/core/handle.hpp>
#include <errant/playground/catalog.hpp>
#include <errant/playground/command.hpp>

namespace errant {

/// Sees each tick of a playground for as long as it exists, as a recorder does. Observers are
/// called oldest first, and what one throws comes out of `tick`.
class TickObserver {
public:
    explicit TickObserver(Playground& playground);
    TickObserver(const TickObserver&) = delete;
    TickObserver& operator=(const TickObserver&) = delete;
    virtual ~TickObserver();

protected:
    friend Playground;

    /// Throws if it is gone.
    [[nodiscard]] Playground& playground() const;

    /// With the commands that have come from outside for this tick, which it may replace.
    virtual void tickBegins(Commands& /*commands*/) {}
    /// With those same commands, if there are any, once every observer has had its say.
    virtual void commandsAreDue(Commands& /*commands*/) {}
    virtual void tickEnded() = 0;
    /// Called between ticks, by `Playground::perform`.
    virtual void aboutToPerform(Command& /*command*/) {}
    /// Called between ticks, just before the playground takes it.
    virtual void contentChanges(const std::shared_ptr<const Catalog>& /*content*/) {}

private:
    Handle<Playground> playground_;
};

}  // namespace errant
