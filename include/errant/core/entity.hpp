#pragma once

#include <errant/core/described.hpp>
#include <errant/core/row.hpp>

#include <cstdint>

namespace errant {

/// Numbers the morphs of a playground in order of arrival. It is saved, and 0 means none.
using EntityId = std::uint64_t;

/// Ids from here up belong to the interface, which is not part of a game's state.
inline constexpr EntityId firstInterfaceId = EntityId{1} << 62U;

/// Something that a `Handle` can point to.
class Entity : public Described {
public:
    Entity() : row_(detail::Row::take()) { row_.entity() = this; }
    ~Entity() override { row_.release(); }

    [[nodiscard]] EntityId id() const { return id_; }
    /// True from the moment of removal, while destruction is still to come.
    [[nodiscard]] bool isRemoved() const { return !row_.current(); }

    [[nodiscard]] detail::Row row() const { return row_; }
    /// For loaders: moves to a row set aside for this entity, so that handles to it come alive.
    void moveToRow(detail::Row reserved);

protected:
    void setId(EntityId id) { id_ = id; }
    virtual void rowChanged() {}

private:
    friend class StandIn;

    detail::Row row_;
    EntityId id_ = 0;
};

}  // namespace errant
