#include <errant/core/random.hpp>
#include <errant/regions/floor_plan.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

using Square = FloorPlan::Square;

// The farthest that `suits`, or else the farthest of all.
template <class Suits>
Square farthestFrom(const FloorPlan& floor, Square start, const Suits& suits) {
    const std::vector<Square> reached = floor.reachedFrom(start);
    for (std::size_t i = reached.size(); i-- > 1;) {
        if (suits(reached[i])) return reached[i];
    }
    return reached.back();
}

template <class Suits>
LevelEnds farApart(const FloorPlan& floor, Square any, const Suits& suits) {
    if (!floor.isOpen(any)) throw Error("a level with no open square has no start and no goal");
    const Square start = farthestFrom(floor, any, suits);
    return {start.middle(), farthestFrom(floor, start, suits).middle()};
}

}  // namespace

LevelEnds endsOf(const FloorPlan& floor) {
    Square any;
    while (any.y < floor.height() && !floor.isOpen(any))
        any = any.x < floor.width() ? Square{any.x + 1, any.y} : Square{0, any.y + 1};
    return farApart(floor, any, [&](Square square) {
        for (int i = 0; i < 9; ++i) {
            if (!floor.isOpen({square.x + i % 3 - 1, square.y + i / 3 - 1})) return false;
        }
        return true;
    });
}

LevelEnds endsOf(const RoomLayout& layout) {
    if (layout.rooms.empty()) return endsOf(layout.floor);
    if (const Rect only = layout.rooms.front().grown(-0.5); layout.rooms.size() == 1)
        return {only.min, only.max};
    FloorPlan middles(layout.floor.width(), layout.floor.height());
    for (const Rect& room : layout.rooms) middles.setOpen(Square::at(room.center()));
    return farApart(layout.floor, Square::at(layout.rooms.front().center()),
                    [&](Square square) { return middles.isOpen(square); });
}

TemplateId WeightedIds::draw(Random& random) const {
    double total = 0;
    for (const auto& [id, weight] : weights) total += std::max(0.0, weight);
    double left = random.unit() * total;
    for (const auto& [id, weight] : weights) {
        left -= std::max(0.0, weight);
        if (left < 0) return id;
    }
    return {};
}

void WeightedIds::describeValue(Fields& fields) {
    fields.value(weights);
    for (const auto& [id, weight] : weights)
        fields.require(weight >= 0 && weight <= 1e9, "a weight must be from 0 to 1e9");
}

void RoomStock::describe(Fields& fields) {
    fields("table", table);
    fields("most", most, {.least = 0, .most = 1000});
    fields("least", least, {.least = 0, .most = 1000});
    fields("radius", radius, {.least = 0, .most = 100});
    fields.require(least <= most, R"("least" cannot be more than "most")");
}

void stockRoom(const Rect& room, const RoomStock& stock, std::vector<StockedThing>& things,
               Random& random) {
    constexpr int triesForEach = 30;
    if (stock.least < 0 || stock.least > stock.most || stock.most > 1000)
        throw Error(
            fmt::format(R"("least" and "most" must be in order, and from 0 to 1000, not {} and {})",
                        stock.least, stock.most));
    const Rect free = room.grown(-checkedDistance(stock.radius, "the radius of a room's stock"));
    if (free.size().x < 0 || free.size().y < 0) return;
    int left = random.integer(stock.least, stock.most);
    for (int tries = triesForEach * left; tries > 0 && left > 0; --tries) {
        const Vec2 place{random.between(free.min.x, free.max.x),
                         random.between(free.min.y, free.max.y)};
        if (std::ranges::any_of(things, [&](const StockedThing& other) {
                return other.place.distanceTo(place) < other.radius + stock.radius;
            }))
            continue;
        --left;
        if (TemplateId id = stock.table.draw(random); !id.empty())
            things.push_back({std::move(id), place, stock.radius});
    }
}

}  // namespace errant
