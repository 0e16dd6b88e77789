#pragma once

#include <errant/playground/playground.hpp>
#include <errant/regions/portal.hpp>

namespace errant {

/// Makes levels in advance, depth first, within one allowance: stairs that branch would else double
/// their number at each depth.
class Explorer {
public:
    explicit Explorer(Playground& playground) : playground_(playground) {}

    void explore(LevelPortal& portal);
    /// From each portal that has come since the id `first` was given.
    void exploreNewPortals(EntityId first);

private:
    [[nodiscard]] std::vector<Handle<Morph>> submorphsSince(EntityId first) const;

    Playground& playground_;
    int levelsLeft_ = 64;
};

}  // namespace errant
