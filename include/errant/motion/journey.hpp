#pragma once

#include <errant/behavior/activities.hpp>
#include <errant/motion/journey_monitor.hpp>
#include <errant/navigation/nav_mesh.hpp>

namespace errant {

class Cartographer;

/// Where a sprite's journey leads. The journey installs one as it starts, and asks it at every
/// tick, so replacing it turns the journey elsewhere. A subclass can work the answer out.
class CurrentDestination : public Responsibility<CurrentDestination, SpriteComponent> {
public:
    explicit CurrentDestination(Destination destination = {})
        : destination_(std::move(destination)) {}

    [[nodiscard]] virtual const Destination& destination() { return destination_; }

    void describe(Fields& fields) override;

protected:
    /// For a subclass to keep its answer in, which the journey then names as where it is going.
    void setDestination(Destination destination) { destination_ = std::move(destination); }

private:
    Destination destination_;
};

/// Goes there round whatever is in the way. It consults the sprite's `CurrentDestination`, asks the
/// playground's `Cartographer`, moves through the sprite's `CollisionEngine`, and takes any trouble
/// to its `JourneyMonitor`. Until the cartographer has time for it, it heads straight there.
class Journey : public GoTo {
public:
    using GoTo::GoTo;

    /// The corners still to pass, in order.
    [[nodiscard]] std::vector<Vec2> waypoints() const;

    [[nodiscard]] std::string doing() const override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

protected:
    void begin() override;
    void interrupted() override;
    void resumed() override;
    void ended() override;

private:
    /// What one tick works with.
    struct Going {
        Sprite& body;
        Cartographer& cartographer;
        const Destination& destination;
        Vec2 goal;
        double distance;
        double stride;
    };

    struct Setbacks : detail::Pooled<Setbacks, 8> {
        /// Of a wait or a sidestep.
        std::uint32_t asideFor = 0;
        Vec2 aside;
        /// The first of the troubles that it has had in about one place.
        Vec2 troubleAt;
        Tick troubleSince = 0;
        std::uint32_t troubles = 0;
        /// How near to the goal the last partial path took it.
        std::optional<double> partWay;
        /// While it is interrupted.
        std::unique_ptr<CurrentDestination> kept;

        void describe(Fields& fields);
    };

    Setbacks& setbacks();
    void plan(const Going& going);
    /// False if it has met trouble.
    bool lookAhead(const Going& going);
    void seekShortCut(const Going& going);
    bool mend(const Going& going);
    void follow(const Going& going);
    void finishOff(const Going& going);
    /// False if it has met trouble.
    bool makesHeadway(const Going& going, double distance);
    void report(const Going& going, JourneyTrouble::Kind kind);
    void startSidestep(const Going& going);

    /// The next is last.
    PointList waypoints_;
    /// The goal that the path was made for; empty if a new one is needed.
    std::optional<Vec2> plannedFor_;
    /// From that to where the path ends, at the edge of an area or beside a sprite.
    Vec2 approach_;
    /// The nearest that it has come to the next waypoint, and how many ticks ago.
    double nearest_ = 0;
    std::uint32_t stalledFor_ = 0;
    PathStatus status_ = PathStatus::complete;
    bool holdsDestination_ = false;
    MeshHint hint_;
    /// Most journeys meet none.
    std::unique_ptr<Setbacks> setbacks_;
};

}  // namespace errant
