#include "turns/grid_layout.hpp"

#include <errant/motion/cartographer.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/playground/components.hpp>
#include <errant/turns/timekeeper.hpp>

namespace errant {
namespace {

constexpr FieldRange gridLengths{.least = 0.1, .most = 100};
constexpr FieldRange gridPaces{.least = 0.01, .most = 100};
constexpr double windedShare = 0.6;
constexpr std::size_t mostGlimpses = 5;
constexpr Tick glimpseLife = 10 * ticksPerSecond;
// A glimpse reaches beyond the grid, so that it is still of use from a few steps on.
constexpr double glimpseMargin = 4;

template <class Signal>
void tellRules(Sprite& character, const Signal& signal) {
    character.agency().emit(signal);
    character.playground().agency().emit(signal);
}

}  // namespace

struct MoveGrid::Glimpses {
    /// The newest is first.
    std::vector<turns::Glimpse> recent;
};

double GridShape::paceFor(double length) const {
    return std::lerp(slowestPace, fastestPace, std::min(1.0, length / runLength));
}

const GridCell* TurnGrid::cellAt(Vec2 point, double slack) const {
    const GridCell* nearest = nullptr;
    for (const GridCell& cell : cells) {
        if (cell.outline.contains(point)) return &cell;
        const double distance = nearestOnOutline(cell.outline.vertices(), point).distanceTo(point);
        if (!(distance < slack)) continue;
        nearest = &cell;
        slack = distance;
    }
    return nearest;
}

const GridCell* TurnGrid::cellOf(const Sprite& thing) const {
    const auto found =
        std::ranges::find(cells, &thing, [](const GridCell& cell) { return cell.thing.get(); });
    return found != cells.end() ? &*found : nullptr;
}

MoveGrid::MoveGrid(double radius, double cellSize)
    : radius_(gridLengths.check(radius, "the radius of a grid")),
      cellSize_(gridLengths.check(cellSize, "the size of a cell")),
      glimpses_(std::make_unique<Glimpses>()) {}

MoveGrid::~MoveGrid() = default;

MoveGrid& MoveGrid::ensureIn(Sprite& character) {
    auto* own = character.agency().find<MoveGrid>();
    return own != nullptr ? *own : character.agency().install<OrganicGrid>();
}

TurnGrid MoveGrid::of(Sprite& character) {
    const auto* own = character.agency().find<MoveGrid>();
    return own != nullptr ? own->gridFor(character) : OrganicGrid().gridFor(character);
}

GridShape MoveGrid::shapeOf(Sprite& character) {
    const auto* own = character.agency().find<MoveGrid>();
    return own != nullptr ? own->shapeFor(character) : OrganicGrid().shapeFor(character);
}

GridShape MoveGrid::shapeFor(Sprite& character) const {
    GridShape shape{.radius = radius_, .cellSize = cellSize_, .runLength = radius_};
    const TimeMode* mode = Timekeeper::modeOf(character);
    if (const std::optional<Seconds> length = mode != nullptr ? mode->turnLength() : std::nullopt) {
        // No farther than it can run in the turn, but always to the next cell.
        const double farthest = Speed::of(character) * shape.fastestPace * length->count();
        shape.radius = shape.runLength = std::min(radius_, std::max(farthest, 2 * cellSize_));
    }
    if (isWinded_)
        shape.radius =
            std::min(shape.radius * 0.75, std::max(shape.radius * windedShare, 1.5 * cellSize_));
    if (character.agency().find<Stunned>() != nullptr) shape.cellSize *= 1.8;
    tellRules(character, ShapingGrid{character, shape});
    gridLengths.check(shape.runLength, "the length of a run");
    for (const double pace : {shape.slowestPace, shape.fastestPace})
        gridPaces.check(pace, "a pace of a grid");
    gridLengths.check(shape.cellSize, "the size of a cell");
    shape.radius = std::min({checkedDistance(shape.radius, "the radius of a grid"),
                             gridLengths.most, mostCellsOut * shape.cellSize});
    return shape;
}

TurnGrid MoveGrid::gridFor(Sprite& character) const {
    const GridShape shape = shapeFor(character);
    const Playground& playground = character.playground();
    const Sprite& body = CollisionEngine::bodyOf(character);
    const double reach = shape.radius + 1.3 * shape.cellSize;

    const turns::Glimpse now = turns::Glimpse::by(
        character, reach + shape.cellSize + body.shape().outerRadius() * body.scale());
    std::vector<const turns::Glimpse*> glimpses{&now};
    for (const turns::Glimpse& each : glimpses_->recent) {
        if (each.at > playground.now() - glimpseLife) glimpses.push_back(&each);
    }
    const turns::KnownGround ground(std::move(glimpses), Cartographer::profileOf(body),
                                    Rect::around(body.place(), reach + shape.cellSize));

    Random random(playground.seed(), static_cast<std::int64_t>(character.id()), turns_);
    TurnGrid grid =
        turns::layOutGrid(character, ground, shape,
                          sitesAbout(body.place(), reach, shape.cellSize, random), isRelaxed());
    const GridCell own = grid.cells.front();
    tellRules(character, GridMade{character, grid});
    std::erase_if(grid.cells, [](const GridCell& cell) { return cell.route.empty(); });
    if (grid.cells.empty() || grid.cells.front().site() != own.site())
        grid.cells.insert(grid.cells.begin(), own);
    return grid;
}

void MoveGrid::noteTurn(bool isRun) {
    glance();
    isWinded_ = isRun;
    turns_ = turns_ % INT32_MAX + 1;
}

void MoveGrid::glance() {
    std::vector<turns::Glimpse>& recent = glimpses_->recent;
    turns::Glimpse glimpse = turns::Glimpse::by(sprite(), radius_ + glimpseMargin);
    std::erase_if(recent, [&](const turns::Glimpse& each) {
        return each.at <= glimpse.at - glimpseLife || each.view.fields.empty() ||
               (each.view.fields.size() == 1 &&
                each.view.fields[0].eye().distanceTo(sprite().place()) < 0.1);
    });
    recent.resize(std::min(recent.size(), mostGlimpses - 1));
    recent.insert(recent.begin(), std::move(glimpse));
}

void MoveGrid::uninstalled(Component* successor) {
    if (auto* next = dynamic_cast<MoveGrid*>(successor)) {
        next->isWinded_ = isWinded_;
        next->turns_ = turns_;
        *next->glimpses_ = *glimpses_;
    }
}

void MoveGrid::describe(Fields& fields) {
    fields("cellSize", cellSize_, gridLengths);
    fields("radius", radius_, gridLengths);
    fields.internal("isWinded", isWinded_);
    fields.internal("turns", turns_);
    fields.internal("glimpses", glimpses_->recent);
}

}  // namespace errant
