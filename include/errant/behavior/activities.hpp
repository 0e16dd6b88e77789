#pragma once

#include <errant/behavior/activity.hpp>
#include <errant/behavior/destination.hpp>

namespace errant {

/// The signal that a sprite has no mission and no quest. A listener may install one.
struct BecameIdle {};

/// Finds something to do: it asks the mission, or else the quest. With neither, it sleeps.
class Idle : public Activity {
public:
    [[nodiscard]] std::string doing() const override { return "idling"; }
    void step(Seconds dt) override;
};

class Wait : public Activity {
public:
    explicit Wait(Seconds duration = Seconds(1)) : ticksLeft_(toTicks(duration)) {}

    [[nodiscard]] std::string doing() const override { return "waiting"; }
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Tick ticksLeft_;
};

/// Goes straight there, at the sprite's `Speed`, and follows the edge of what is in the way. It
/// fails if the destination is gone, or after six seconds against obstacles that bring it no
/// nearer. A mission that calls `travel` gets a `Journey` instead, which is a kind of this.
class GoTo : public Activity {
public:
    struct Options {
        /// It has arrived at this distance, as `Destination::distanceFrom` measures it.
        double within = 0.05;
        /// A factor on the speed.
        double pace = 1;
    };

    GoTo() = default;
    explicit GoTo(Destination destination) : destination_(std::move(destination)) {}
    GoTo(Destination destination, Options options);

    [[nodiscard]] std::string doing() const override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

protected:
    /// It comes this near to where it last perceived a sprite, before it gives up.
    static constexpr double searchReach = 0.3;

    /// The destination itself; or `guess`, set to where the sprite last perceived it; or null if it
    /// has no idea.
    const Destination* asKnown(const Destination& destination, Destination& guess);
    /// Fails, since the destination is not to be found.
    void miss(const Destination& destination);
    [[nodiscard]] const Destination& destination() const { return destination_; }
    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] bool hasArrived(const Destination& destination, double distance) const;
    [[nodiscard]] std::string doingFor(const Destination& destination) const;
    /// The part of `describe` that is not about going straight.
    void describeAim(Fields& fields);

private:
    Vec2 steer(Vec2 direction, double distance);

    Destination destination_;
    Options options_;
    std::optional<Vec2> lastKnown_;
    std::optional<double> nearest_;
    std::int16_t stuckFor_ = 0;
    std::uint16_t freeFor_ = 0;
    /// Which way round obstacles it is going: 1, -1, or 0 for not chosen.
    int side_ = 0;
};

/// Stoops for a moment, and then carries the item as a submorph. It fails if the item is gone, out
/// of reach or taken by another.
class PickUp : public Activity {
public:
    /// Between the two shapes, in metres.
    static constexpr double reach = 0.5;

    explicit PickUp(Handle<Sprite> item = {}) : item_(item) {}

    /// Puts an item on top of a holder at once, beside whatever is there.
    static void stack(Sprite& holder, Sprite& item);

    [[nodiscard]] std::string doing() const override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> item_;
    Tick ticksLeft_ = ticksPerSecond / 2;
};

/// Puts a carried item on the ground at a point, or on top of a sprite, as its submorph. It fails
/// if the item is not carried, or the place is gone or out of reach.
class PutDown : public Activity {
public:
    explicit PutDown(Handle<Sprite> item = {}, Destination where = {})
        : item_(item), where_(std::move(where)) {}

    [[nodiscard]] std::string doing() const override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> item_;
    Destination where_;
    Tick ticksLeft_ = ticksPerSecond / 2;
};

/// Moves as the player's "left", "right", "up" and "down" say, for ever.
class Steered : public Activity {
public:
    [[nodiscard]] std::string doing() const override { return "following the player's lead"; }
    void step(Seconds dt) override;
};

}  // namespace errant
