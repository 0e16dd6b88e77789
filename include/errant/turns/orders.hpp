#pragma once

#include <errant/behavior/activity.hpp>
#include <errant/motion/passage.hpp>
#include <errant/playground/command.hpp>
#include <errant/turns/move_grid.hpp>

namespace errant {

/// What a character is to do with its turn.
struct Order {
    enum class Kind : std::uint8_t { wait, move, use, travel, halt };

    /// For half a second, or the whole of a strict turn.
    static Order wait() { return {}; }
    /// To the cell of its grid that holds the point.
    static Order moveTo(Vec2 point) { return {Kind::move, point}; }
    /// To the cell that offers the thing, and then takes the offer.
    static Order use(Sprite& thing) { return {Kind::use, {}, thing}; }
    /// Turn by turn, at a walk, by the way that the player knows of, until a foe comes into view.
    static Order travelTo(Vec2 point) { return {Kind::travel, point}; }
    /// Ends a travel once the turn under way is over.
    static Order halt() { return {Kind::halt}; }

    Kind kind = Kind::wait;
    Vec2 point{};
    Handle<Sprite> thing{};

    void describe(Fields& fields);
};

/// The signal that a character's agency gets when its travel ends.
struct TravelEnded {
    /// Empty if it has arrived. It follows "because".
    std::string_view reason;
};

/// Keeps a character's order, and where it is travelling. The first order installs it.
class Orders : public Responsibility<Orders, SpriteComponent> {
public:
    /// How far off a travel may lead, in metres.
    static constexpr double farthestTravel = 500;

    /// For game logic; the interface posts an `OrderCommand`. Returns false, and changes nothing,
    /// if the character is busy, it is not its turn, or its grid has no such cell.
    static bool give(Sprite& character, const Order& order);
    /// True while it carries one out.
    static bool isBusy(const Sprite& character);
    /// The way that a travel would take, as if all that is unknown were open. Empty if there is
    /// none.
    static std::vector<Vec2> wayTo(Sprite& character, Vec2 goal);

    [[nodiscard]] const std::optional<Vec2>& travelGoal() const { return goal_; }
    /// Why the last travel was cut short, until the next order.
    [[nodiscard]] const std::string& whyStopped() const { return whyStopped_; }

    void attached() override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    friend class Obeying;
    friend class Timekeeper;

    void begin(const GridCell& cell, Seconds rest, Handle<Sprite> thing);
    void onPorted(const Ported& signal);
    void travelOn();
    void watchForFoes();
    void stop(const std::string& reason);

    bool isBusy_ = false;
    std::optional<Vec2> goal_;
    std::optional<Vec2> legFrom_;
    std::vector<Handle<Sprite>> foesInView_;
    std::string whyStopped_;
};

/// The activity of one turn. It interrupts whatever the character was doing, and lasts as long as
/// the grid said, whatever happens on the way.
class Obeying : public Activity {
public:
    [[nodiscard]] std::string doing() const override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    friend Orders;

    void ended() override;

    /// The next is last.
    PointList corners_;
    double pace_ = 1;
    Tick ticksLeft_ = 0;
    Handle<Sprite> thing_;
    Vec2 glancedFrom_;
};

class OrderCommand : public Command {
public:
    OrderCommand() = default;
    OrderCommand(Sprite& character, Order order) : character_(character), order_(order) {}

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> character_;
    Order order_;
};

}  // namespace errant
