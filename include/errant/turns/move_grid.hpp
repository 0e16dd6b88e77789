#pragma once

#include <errant/playground/timed_component.hpp>

#include <optional>

namespace errant {

/// What decides a turn's grid. Lengths are in metres.
struct GridShape {
    /// No way is longer than this.
    double radius = 5.5;
    /// A cell has about the area of a square of this side.
    double cellSize = 1.3;
    /// Factors on the character's `Speed`, for the shortest move and for one of `runLength`.
    double slowestPace = 0.45;
    double fastestPace = 1.5;
    double runLength = 5.5;

    [[nodiscard]] double paceFor(double length) const;
    /// True from three quarters of `runLength`.
    [[nodiscard]] bool isRun(double length) const { return length > 0.75 * runLength; }
};

/// One choice for a turn.
struct GridCell {
    ConvexPolygon outline{};
    /// From where the character stands to where it will, by each corner.
    std::vector<Vec2> route{};
    double pace = 1;
    bool isRun = false;
    /// Of the move alone.
    Seconds duration{};
    /// What is on offer there, if anything.
    Handle<Sprite> thing{};
    std::string verb{};

    /// It lies beyond the grid, about a thing whose offer reaches from where the character stands.
    bool isRemote = false;

    [[nodiscard]] Vec2 site() const { return isRemote ? outline.bounds().center() : route.back(); }
};

/// Convex cells that do not overlap. The first is the character's own, and is always there.
struct TurnGrid {
    GridShape shape{};
    std::vector<GridCell> cells{};

    /// The one that holds the point, or else the nearest within `slack`; or null.
    [[nodiscard]] const GridCell* cellAt(Vec2 point, double slack = 0) const;
    [[nodiscard]] const GridCell* cellOf(const Sprite& thing) const;
};

/// The signals by which a rule reshapes a grid, and then takes cells out of it or changes them. The
/// character's agency gets each, and then the playground's. A listener must not change the state.
struct ShapingGrid {
    const Sprite& character;
    GridShape& shape;
};
struct GridMade {
    const Sprite& character;
    TurnGrid& grid;
};

/// Makes a character's grids, from only what it sees and has lately seen. A subclass says where the
/// cells lie. A character with none gets an `OrganicGrid`.
class MoveGrid : public Responsibility<MoveGrid, SpriteComponent> {
public:
    /// A grid's radius is at most this many cells, and at most 100 m.
    static constexpr double mostCellsOut = 16;

    ~MoveGrid() override;

    /// It depends on the state alone, and does not change it.
    static TurnGrid of(Sprite& character);
    static GridShape shapeOf(Sprite& character);
    static MoveGrid& ensureIn(Sprite& character);

    /// After a run, until the next turn.
    [[nodiscard]] bool isWinded() const { return isWinded_; }
    /// Orders call these: as each begins, and now and then on the way.
    void noteTurn(bool isRun);
    void glance();

    /// Hands what it has seen, and its breath, to a grid of another kind.
    void uninstalled(Component* successor) override;
    void attached() override { static_cast<void>(sprite()); }
    void describe(Fields& fields) override;

protected:
    /// Throws unless both are from 0.1 to 100 m.
    MoveGrid(double radius, double cellSize);

    /// The middles of the cells within `reach` of the character.
    [[nodiscard]] virtual std::vector<Vec2> sitesAbout(Vec2 center, double reach, double cellSize,
                                                       Random& random) const = 0;
    /// If true, the character and each thing on offer get a site of their own, and the rest shift
    /// to fit the ground.
    [[nodiscard]] virtual bool isRelaxed() const { return false; }

private:
    struct Glimpses;

    [[nodiscard]] GridShape shapeFor(Sprite& character) const;
    [[nodiscard]] TurnGrid gridFor(Sprite& character) const;

    double radius_;
    double cellSize_;
    bool isWinded_ = false;
    std::int64_t turns_ = 0;
    std::unique_ptr<Glimpses> glimpses_;
};

/// A relaxed Voronoi tessellation, which is new at each turn.
class OrganicGrid : public MoveGrid {
public:
    explicit OrganicGrid(double radius = GridShape().radius, double cellSize = GridShape().cellSize)
        : MoveGrid(radius, cellSize) {}

private:
    [[nodiscard]] std::vector<Vec2> sitesAbout(Vec2 center, double reach, double cellSize,
                                               Random& random) const override;
    [[nodiscard]] bool isRelaxed() const override { return true; }
};

/// It is fixed to the ground, with a corner at the origin, as a map's cells are.
class SquareGrid : public MoveGrid {
public:
    explicit SquareGrid(double radius = GridShape().radius, double cellSize = 1)
        : MoveGrid(radius, cellSize) {}

private:
    [[nodiscard]] std::vector<Vec2> sitesAbout(Vec2 center, double reach, double cellSize,
                                               Random& random) const override;
};

/// It is fixed to the ground, in rows that run east.
class HexGrid : public MoveGrid {
public:
    explicit HexGrid(double radius = GridShape().radius, double cellSize = 1.2)
        : MoveGrid(radius, cellSize) {}

private:
    [[nodiscard]] std::vector<Vec2> sitesAbout(Vec2 center, double reach, double cellSize,
                                               Random& random) const override;
};

}  // namespace errant
