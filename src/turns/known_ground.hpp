#pragma once

#include <errant/navigation/nav_chart.hpp>
#include <errant/playground/sprite.hpp>
#include <errant/senses/sight.hpp>

namespace errant::turns {

/// What a character saw from one place: the ground, and the obstacles and bridges on it.
struct Glimpse {
    struct Landmark {
        EntityId id = 0;
        NavPatch patch;

        void describe(Fields& fields);
    };

    static Glimpse by(Sprite& character, double range);

    Tick at = 0;
    GroundView view;
    std::vector<Landmark> landmarks;

    void describe(Fields& fields);
};

/// The ground as a character knows it. Nothing else may have a say in its grid.
class KnownGround {
public:
    /// The newest is first. They must outlive this.
    KnownGround(std::vector<const Glimpse*> glimpses, const NavProfile& profile, const Rect& area);

    [[nodiscard]] NavMesh& mesh() const { return *mesh_; }
    [[nodiscard]] bool knows(Vec2 point) const;
    [[nodiscard]] bool knowsAllOf(std::span<const Vec2> route) const;
    /// The nearest known point within `range` where the character has room.
    [[nodiscard]] std::optional<Vec2> footingNear(Vec2 point, double range) const;
    /// A convex part of `cell` about `site` that is all known and free. Empty if there is none.
    [[nodiscard]] std::vector<Vec2> fit(const std::vector<Vec2>& cell, Vec2 site) const;

private:
    struct Edge {
        Vec2 from;
        Vec2 to;
        Rect bounds;
    };
    struct Region {
        const VisibilityPolygon* polygon;
        std::vector<Edge> edges;
    };
    struct Seen {
        std::vector<Region> fields;
        std::vector<Region> lights;
    };

    static std::vector<Edge> edgesOf(std::span<const Vec2> outline, const Rect& area);
    static std::vector<Vec2> cutBy(std::vector<Vec2> cell, Vec2 site,
                                   std::initializer_list<std::span<const Edge>> lists);

    std::vector<const Glimpse*> glimpses_;
    double radius_;
    std::vector<Seen> seen_;
    std::vector<Edge> obstacleEdges_;
    NavChart chart_;
    NavMesh* mesh_;
};

}  // namespace errant::turns
