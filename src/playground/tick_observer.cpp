#include <errant/playground/playground.hpp>
#include <errant/playground/tick_observer.hpp>

namespace errant {

TickObserver::TickObserver(Playground& playground) : playground_(playground) {
    if (playground.isTicking())
        throw Error("a playground can only begin to be observed between ticks");
    std::erase(playground.observers_, nullptr);
    playground.observers_.push_back(this);
}

TickObserver::~TickObserver() {
    // Nulled, as they may be being called.
    if (Playground* playground = playground_.get())
        std::ranges::replace(playground->observers_, this, nullptr);
}

Playground& TickObserver::playground() const { return *playground_; }

}  // namespace errant
