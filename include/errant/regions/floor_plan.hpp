#pragma once

#include <errant/core/template_id.hpp>
#include <errant/geometry/rect.hpp>

#include <map>
#include <vector>

// Generators of levels. Each is a function of its options and its seed, and needs no playground.
// Lengths are in squares. Options that cannot be met throw, and the message names them.

namespace errant {

class Random;

/// Squares that are rock or open. All beyond its edge are rock.
class FloorPlan {
public:
    static constexpr int maxSide = 2000;

    struct Square {
        int x = 0;
        int y = 0;

        static Square at(Vec2 point) {
            return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
        }
        [[nodiscard]] Vec2 middle() const { return {x + 0.5, y + 0.5}; }
        bool operator==(const Square&) const = default;
    };

    FloorPlan() = default;
    /// All rock.
    FloorPlan(int width, int height);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] bool isOpen(Square square) const {
        return holds(square) && open_[indexOf(square)] != 0;
    }
    /// It does nothing beyond the edge.
    void setOpen(Square square, bool open = true) {
        if (holds(square)) open_[indexOf(square)] = open ? 1 : 0;
    }

    /// The open squares that can be reached across sides, nearest first.
    [[nodiscard]] std::vector<Square> reachedFrom(Square start) const;
    /// A line for each row, of '#' and '.'.
    [[nodiscard]] std::string text() const;

    bool operator==(const FloorPlan&) const = default;

private:
    [[nodiscard]] bool holds(Square square) const {
        return square.x >= 0 && square.y >= 0 && square.x < width_ && square.y < height_;
    }
    [[nodiscard]] std::size_t indexOf(Square square) const {
        return static_cast<std::size_t>(std::int64_t{square.y} * width_ + square.x);
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint8_t> open_;
};

// Layouts

struct RoomOptions {
    int width = 60;
    int height = 40;
    int rooms = 12;
    /// The least and the most for each side of a room.
    int smallest = 4;
    int largest = 9;
    int tunnelWidth = 1;
    /// The chance that two parts of the level get a second tunnel.
    double loops = 0.25;

    /// Why they cannot be met; else empty.
    [[nodiscard]] std::string fault() const;
    void describe(Fields& fields);
};

struct RoomLayout {
    FloorPlan floor;
    std::vector<Rect> rooms;
    /// The rooms that each was dug between.
    std::vector<std::pair<std::size_t, std::size_t>> tunnels;
};

/// Exactly that many rooms, with rock between them, and all joined by tunnels.
RoomLayout layRooms(const RoomOptions& options, std::uint64_t seed);

struct CavernOptions {
    int width = 80;
    int height = 60;
    /// The share of squares that start as rock, from 0.3, a hall, to 0.6, a crawl.
    double rock = 0.46;
    /// Rounds of wearing smooth.
    int smoothing = 4;

    /// Why they cannot be met; else empty.
    [[nodiscard]] std::string fault() const;
    void describe(Fields& fields);
};

/// One connected cave, which reaches from the west to the east.
FloorPlan digCavern(const CavernOptions& options, std::uint64_t seed);

// Roles

struct LevelEnds {
    Vec2 start;
    Vec2 goal;
};

/// Two places a long walk apart, with open squares all round them if there are any such. Throws if
/// nothing is open.
LevelEnds endsOf(const FloorPlan& floor);
/// The middles of two rooms that are a long walk apart; with one room, two of its corners.
LevelEnds endsOf(const RoomLayout& layout);

/// What to choose from, and with what weights.
struct WeightedIds {
    std::map<ContainedId, double> weights;

    /// Empty if no weight is above 0.
    [[nodiscard]] TemplateId draw(Random& random) const;
    void describeValue(Fields& fields);
};

struct RoomStock {
    WeightedIds table{};
    /// Each room gets from `least` to `most`, or as many of those as it has room for.
    int most = 3;
    int least = 0;
    /// Each keeps this much clear of the walls, and of what the others keep clear.
    double radius = 0.5;

    void describe(Fields& fields);
};

struct StockedThing {
    TemplateId id;
    Vec2 place;
    double radius = 0;
};

/// Adds to `things`, which holds whatever is in the room already.
void stockRoom(const Rect& room, const RoomStock& stock, std::vector<StockedThing>& things,
               Random& random);

}  // namespace errant
