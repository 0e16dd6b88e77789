#pragma once

#include <errant/core/described.hpp>

#include <vector>

namespace errant {

class Playground;

/// The one way that the interface changes a playground. It is described, and holds only playground
/// coordinates and handles, so that it means the same at any window size.
class Command : public Described {
public:
    /// Called at the start of the tick after it was posted.
    virtual void applyTo(Playground& playground) = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

}  // namespace errant
