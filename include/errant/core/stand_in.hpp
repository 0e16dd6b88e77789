#pragma once

#include <errant/core/format.hpp>

#include <vector>

namespace errant {

/// Holds the id and the handles of an entity that is suspended. They are null until it gives them
/// back, and for good if it is destroyed first. Games have no need of it.
class StandIn : public Entity {
public:
    StandIn() { row().setDormant(true); }
    /// `original` must be removed next.
    explicit StandIn(Entity& original);

    /// For loaders: notes what a handle takes its entity for.
    void expect(Format::LinkTest accepts);
    /// Throws if `successor` is not what the handles take it for.
    void giveWayTo(Entity& successor);

    void describe(Fields& fields) override;

private:
    void tradeRowsWith(Entity& other);

    std::vector<Format::LinkTest> expected_;
};

}  // namespace errant
