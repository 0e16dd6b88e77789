#pragma once

#include <errant/playground/playground.hpp>

#include <set>

namespace errant {

/// Morphs that are suspended: out of their playground, and packed small. Handles to them are null
/// for now, and lead to them again once they are restored. Keep it in the playground's state.
class Stash {
public:
    Stash() = default;
    /// Takes them out, with no `justRemoved`. None may be within another. Handles to a part that a
    /// constructor made survive only if its id is in `linked`. Throws, and changes nothing, if one
    /// could not be saved.
    explicit Stash(std::span<Morph* const> morphs, const std::set<EntityId>& linked = {});

    /// Adds them to `owner` as they were, with their ids, and leaves this empty. They get no
    /// `justAdded`, but the signal `Resumed`.
    std::vector<Handle<Morph>> restore(Morph& owner);

    /// Gives them up for good, so that handles to them are gone, and leaves this empty.
    void discard(Playground& playground);

    [[nodiscard]] std::size_t bytes() const { return packed_.size(); }

    void describe(Fields& fields);

private:
    Tick takenAt_ = 0;
    std::uint64_t digest_ = 0;
    std::string packed_;
};

}  // namespace errant
