#pragma once

#include <errant/core/described.hpp>

#include <memory>

namespace errant {

/// While one exists on this thread, removed morphs and components are not yet destroyed. Every
/// tick, signal and event holds one, which is why code may remove the object it is running in.
class Deferral {
public:
    Deferral() { ++depth; }
    Deferral(const Deferral&) = delete;
    Deferral& operator=(const Deferral&) = delete;
    ~Deferral() {
        if (depth == 1 && waiting) destroyWaiting();
        --depth;
    }

    /// Destroys `object` when the outermost deferral ends, or now if there is none.
    static void retire(std::unique_ptr<Described> object);

private:
    static void destroyWaiting();

    static constinit inline thread_local int depth = 0;
    static constinit inline thread_local bool waiting = false;
};

}  // namespace errant
