#pragma once

#include "content/library.hpp"

#include <errant/geometry/convex_polygon.hpp>

namespace errant::content {

inline constexpr FieldRange mapOffsets{.least = -1e8, .most = 1e8};

/// A value that is read again for each cell or copy, if it leaves anything to chance.
template <class T>
struct Rereadable {
    T value{};
    const Node* node = nullptr;
    bool varies = false;

    void describeValue(Fields& fields) {
        auto* reader = dynamic_cast<Reader*>(&fields.format());
        if (reader == nullptr) return fields.value(value);
        node = reader->upcoming().node;
        const std::size_t before = reader->variations();
        fields.value(value);
        varies = reader->variations() != before;
    }
};

/// A component that a map adds to one placement, kept as typed.
struct TypedComponent {
    const Node* node = nullptr;

    void describeValue(Fields& fields);
};

/// What a placement puts there.
struct MapEntity {
    ContainedId id;
    /// Each use takes the next, wrapping round.
    std::vector<ContainedId> sequence;
    /// It is a fault if some of the sequence is never used.
    bool strict = false;

    void describe(Fields& fields);
};

struct Placement {
    MapEntity entity;
    TypedComponent goal;
    std::vector<std::string> factions;
    std::vector<TypedComponent> components;
    Vec2 at;
    Angle heading;
    double scale = 1;
    std::optional<ConvexPolygon> polygon;
    int count = 1;
    /// If `within` is above 0, each copy goes at random on free ground, this far from `at`.
    double beyond = 0;
    double within = 0;

    /// True if it says only what goes there, so that cells of it can merge.
    [[nodiscard]] bool isPlain() const;
    void describe(Fields& fields);
};

struct MapGroup {
    Vec2 at;
    Angle heading;
    std::vector<Rereadable<Placement>> place;
    /// By name, so that a patch can add or change one.
    std::map<std::string, MapGroup> groups;

    void describe(Fields& fields);
};

struct MapDefinition : Described {
    /// Each cell's index into the mapping, in reading order.
    struct Grid {
        std::size_t width = 0;
        std::size_t height = 0;
        std::vector<std::uint32_t> cells{};
    };
    using Stack = Rereadable<std::vector<Placement>>;

    std::vector<Rereadable<std::string>> rows;
    std::map<std::string, Stack> tileMapping;
    double cellSize = 1;
    std::optional<int> level;
    MapGroup root;

    /// Cells that are at fault are left out.
    [[nodiscard]] Grid grid(Faults& faults) const;
    void describe(Fields& fields) override;
};

/// A map, checked.
struct MapPlan {
    struct Load {
        Edge edge;
        double count;
        bool mayMerge;
    };

    const Step* step = nullptr;
    /// The components that placements add, by where they were typed.
    std::unordered_map<const Node*, const Step*> extras;
    /// For each reading of it, what that would spawn.
    std::vector<std::vector<Load>> loads;
    std::size_t cells = 0;
};

std::shared_ptr<const MapPlan> compileMap(Library& library, const Mention& mention,
                                          const Node* palette, bool isLenient);

}  // namespace errant::content
