#include "regions/rock.hpp"

#include <errant/content/tiles.hpp>
#include <errant/playground/components.hpp>
#include <errant/regions/levels.hpp>

namespace errant {
namespace {

constexpr FieldRange cellSizes{.least = 0.5, .most = 16};
/// The rock that is laid about a level, in metres.
constexpr double mantle = 24;
/// What the start and the goal keep clear, in metres.
constexpr double landing = 1;

void sowRock(Plot& plot, const RockPiece& piece, const TemplateId& wall) {
    std::optional<Seedling> rock =
        Seedling::covering(wall.empty() ? Seedling::plain : wall, piece.outline);
    if (!rock || !plot.region().holds(rock->place)) return;
    rock->finish = [piece, middle = rock->place, isPlain = wall.empty()](Sprite& sprite) {
        if (isPlain) {
            sprite.setHeight(2);
            sprite.agency().install<WallTile>();
        }
        sprite.agency().ensure<Solid>();
        std::vector<Vec2> local = piece.outline;
        for (Vec2& point : local) point -= middle;
        if (auto* tile = sprite.agency().find<WallTile>())
            tile->setOutline(ConvexPolygon(local), piece.hiddenSides);
    };
    plot.sow(*std::move(rock));
}

}  // namespace

const Excavation::Layout& Excavation::layout(Groundwork& groundwork) const {
    cellSizes.check(fittings_.cellSize, "the cell size of a level");
    return groundwork.once([&] { return dig(groundwork.seed()); });
}

std::optional<Rect> Excavation::extent(Groundwork& groundwork) const {
    const FloorPlan& floor = layout(groundwork).floor;
    return Rect{{}, Vec2{1.0 * floor.width(), 1.0 * floor.height()} * fittings_.cellSize}.grown(
        mantle);
}

std::optional<Vec2> Excavation::entrance(Groundwork& groundwork) const {
    return layout(groundwork).ends.start * fittings_.cellSize;
}

void Excavation::plan(Plot& plot, Groundwork& groundwork) const {
    const Layout& own = layout(groundwork);
    const double size = fittings_.cellSize;
    const Rect area = plot.region().bounds().cut(*extent(groundwork));
    if (area.size().x < 0 || area.size().y < 0) return;
    for (RockPiece& piece : rockIn(own.floor, {area.min / size, area.max / size}, isRough_)) {
        for (Vec2& point : piece.outline) point *= size;
        if (!Transform{}.bounds(piece.outline).touches(area)) continue;
        plot.claim(piece.outline);
        plot.chart(piece.outline, Color::hex(0x151a24));
        sowRock(plot, piece, fittings_.wall);
    }
    const auto put = [&](const TemplateId& id, Vec2 square, double radius) {
        if (!area.grown(radius).contains(square * size)) return;
        plot.sow({.id = id, .place = square * size});
        plot.claim(square * size, radius);
    };
    put(fittings_.entrance, own.ends.start, landing);
    put(fittings_.exit, own.ends.goal, landing);
    for (const StockedThing& thing : own.things) put(thing.id, thing.place, thing.radius * size);
}

void Excavation::describe(Fields& fields) {
    fields("cellSize", fittings_.cellSize, cellSizes);
    fields("wall", fittings_.wall);
    fields("entrance", fittings_.entrance);
    fields("exit", fittings_.exit);
}

DungeonLevel::DungeonLevel() : DungeonLevel(Options()) {}

DungeonLevel::DungeonLevel(Options options)
    : Excavation(std::move(options.fittings), false),
      rooms_(options.layout),
      stock_(std::move(options.stock)),
      vaults_(std::move(options.vaults)) {}

Excavation::Layout DungeonLevel::dig(std::uint64_t seed) const {
    const double size = fittings().cellSize;
    RoomLayout rooms = layRooms(rooms_, seed);
    Layout made{.floor = {}, .ends = endsOf(rooms)};
    Random random(seed, "stock");
    std::vector<Rect> free = rooms.rooms;
    std::erase_if(free, [&](const Rect& room) { return room.contains(made.ends.start); });
    for (const RoomVault& vault : vaults_) {
        std::vector<Rect> fitting;
        std::ranges::copy_if(free, std::back_inserter(fitting), [&](const Rect& room) {
            const Vec2 spare = room.size() - vault.size / size;
            return spare.x >= 2 && spare.y >= 2 && !room.contains(made.ends.goal);
        });
        if (fitting.empty()) continue;
        const Rect room = random.pick(fitting);
        made.things.push_back({vault.spawn, room.center(), vault.size.length() / size / 2});
        std::erase(free, room);
    }
    for (const Rect& room : free) {
        std::vector<StockedThing> things{{{}, made.ends.goal, landing / size}};
        for (auto [name, stock] : stock_) {
            stock.radius /= size;
            stockRoom(room, stock, things, random);
        }
        std::ranges::move(things.begin() + 1, things.end(), std::back_inserter(made.things));
    }
    made.floor = std::move(rooms.floor);
    return made;
}

void DungeonLevel::RoomVault::describe(Fields& fields) {
    fields("spawn", spawn);
    fields("size", size, {.least = 0, .most = 1000});
}

void DungeonLevel::describe(Fields& fields) {
    rooms_.describe(fields);
    Excavation::describe(fields);
    fields("stock", stock_);
    fields("vaults", vaults_);
}

Excavation::Layout CavernLevel::dig(std::uint64_t seed) const {
    FloorPlan floor = digCavern(options_, seed);
    const LevelEnds ends = endsOf(floor);
    return {.floor = std::move(floor), .ends = ends};
}

void CavernLevel::describe(Fields& fields) {
    options_.describe(fields);
    Excavation::describe(fields);
}

}  // namespace errant
