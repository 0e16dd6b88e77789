// The level is halved until each part has one room. Each cut leaves both sides able to hold their
// share, so no placing is ever tried in vain.

#include "regions/faults.hpp"

#include <errant/core/random.hpp>
#include <errant/regions/floor_plan.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

using Square = FloorPlan::Square;

class RoomDigger {
public:
    RoomDigger(const RoomOptions& options, std::uint64_t seed)
        : options_(options), random_(seed, "rooms"), slot_(options.smallest + 1) {
        layout_.floor = {options.width, options.height};
    }

    RoomLayout dig() && {
        fill({{1, 1}, {options_.width - 1, options_.height - 1}}, options_.rooms);
        return std::move(layout_);
    }

private:
    /// It includes a line of rock along its right and its bottom.
    struct Part {
        std::array<int, 2> corner;
        std::array<int, 2> size;
    };

    void fill(const Part& part, int rooms) {
        if (rooms == 1) return digRoom(part);
        const std::size_t axis = part.size[0] >= part.size[1] ? 0 : 1;
        const int length = part.size.at(axis);
        const int along = length / slot_;
        const int across = part.size.at(1 - axis) / slot_;
        const int slots = std::clamp(
            static_cast<int>(std::lround(along * random_.between(0.35, 0.65))), 1, along - 1);
        const int share = std::clamp(static_cast<int>(std::lround(1.0 * rooms * slots / along)),
                                     std::max(1, rooms - (along - slots) * across),
                                     std::min(rooms - 1, slots * across));
        Part first = part;
        Part second = part;
        first.size.at(axis) = slots * slot_ + random_.integer(0, length % slot_);
        second.corner.at(axis) += first.size.at(axis);
        second.size.at(axis) -= first.size.at(axis);

        const std::size_t begin = layout_.rooms.size();
        fill(first, share);
        const std::size_t middle = layout_.rooms.size();
        fill(second, rooms - share);
        const int tunnels = random_.chance(options_.loops) ? 2 : 1;
        for (int i = 0; i < tunnels; ++i) {
            const double where = (i + random_.unit()) / tunnels * part.size.at(1 - axis);
            const Vec2 gate = Vec2{1.0 * second.corner[0], 1.0 * second.corner[1]} +
                              (axis == 0 ? Vec2{0, where} : Vec2{where, 0});
            digTunnel(nearest(begin, middle, gate), nearest(middle, layout_.rooms.size(), gate));
        }
    }

    void digRoom(Part room) {
        for (const std::size_t axis : {0U, 1U}) {
            const int most = room.size.at(axis) - 1;
            room.size.at(axis) =
                random_.integer(options_.smallest, std::min(options_.largest, most));
            room.corner.at(axis) += random_.integer(0, most - room.size.at(axis));
        }
        open({room.corner[0], room.corner[1]},
             {room.corner[0] + room.size[0] - 1, room.corner[1] + room.size[1] - 1});
        layout_.rooms.push_back(Rect::sized({1.0 * room.corner[0], 1.0 * room.corner[1]},
                                            {1.0 * room.size[0], 1.0 * room.size[1]}));
    }

    [[nodiscard]] std::size_t nearest(std::size_t begin, std::size_t end, Vec2 point) const {
        const auto distanceTo = [&](std::size_t room) {
            return layout_.rooms[room].nearestTo(point).distanceTo(point);
        };
        std::size_t best = begin;
        for (std::size_t room = begin + 1; room < end; ++room) {
            if (distanceTo(room) < distanceTo(best)) best = room;
        }
        return best;
    }

    void digTunnel(std::size_t first, std::size_t second) {
        if (!layout_.tunnels.empty() && layout_.tunnels.back() == std::pair(first, second)) return;
        layout_.tunnels.emplace_back(first, second);
        const Square from = Square::at(layout_.rooms[first].center());
        const Square to = Square::at(layout_.rooms[second].center());
        const Square bend = random_.chance(0.5) ? Square{from.x, to.y} : Square{to.x, from.y};
        const int before = options_.tunnelWidth / 2;
        const int after = options_.tunnelWidth - 1 - before;
        for (const Square end : {from, to}) {
            open({std::min(end.x, bend.x) - before, std::min(end.y, bend.y) - before},
                 {std::max(end.x, bend.x) + after, std::max(end.y, bend.y) + after});
        }
    }

    void open(Square first, Square last) {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) layout_.floor.setOpen({x, y});
        }
    }

    const RoomOptions& options_;
    Random random_;
    int slot_;
    RoomLayout layout_;
};

}  // namespace

std::string RoomOptions::fault() const {
    if (std::min(width, height) < 4 || std::max(width, height) > FloorPlan::maxSide)
        return fmt::format(R"("width" and "height" must be from 4 to {}, not {} and {})",
                           FloorPlan::maxSide, width, height);
    if (smallest < 2 || smallest > largest || largest > FloorPlan::maxSide)
        return fmt::format(
            R"("smallest" and "largest" must be in order, and from 2 to {}, not {} and {})",
            FloorPlan::maxSide, smallest, largest);
    if (tunnelWidth < 1 || tunnelWidth > smallest)
        return fmt::format(R"("tunnelWidth" must be from 1 to "smallest", which is {}, not {})",
                           smallest, tunnelWidth);
    if (!(loops >= 0 && loops <= 1))
        return fmt::format(R"("loops" must be from 0 to 1, not {})", loops);
    if (rooms < 1) return fmt::format(R"("rooms" must be at least 1, not {})", rooms);
    const int most = ((width - 1) / (smallest + 1)) * ((height - 1) / (smallest + 1));
    if (rooms <= most) return {};
    return fmt::format(
        R"(no more than {} rooms fit a "width" of {} and a "height" of {} when "smallest" is {}, but "rooms" is {})",
        most, width, height, smallest, rooms);
}

void RoomOptions::describe(Fields& fields) {
    fields("rooms", rooms);
    fields("width", width);
    fields("height", height);
    fields("smallest", smallest);
    fields("largest", largest);
    fields("tunnelWidth", tunnelWidth);
    fields("loops", loops);
    if (fields.inContent()) reportFault(fields, fault());
}

RoomLayout layRooms(const RoomOptions& options, std::uint64_t seed) {
    refuseFault(options.fault());
    return RoomDigger(options, seed).dig();
}

}  // namespace errant
