#pragma once

#include <errant/behavior/activities.hpp>
#include <errant/behavior/mission.hpp>

namespace errant {

/// Strolls and pauses within `radius` metres of where it starts.
class Wander : public Mission {
public:
    /// It succeeds after that many strolls; with 0 it goes on for ever.
    explicit Wander(double radius = 5, int strolls = 0);

    [[nodiscard]] double radius() const { return radius_; }

    [[nodiscard]] std::string doing() const override { return "wandering"; }
    void describe(Fields& fields) override;

protected:
    void next() override;
    void activityFailed(const Activity& /*activity*/) override {}

private:
    double radius_;
    int strolls_;
    int done_ = 0;
    bool pauseNext_ = false;
    std::optional<Vec2> home_;
};

/// Goes round its stops in order. It passes over one that it cannot reach, and fails if it can
/// reach none.
class Patrol : public Mission {
public:
    struct Options {
        /// At each stop.
        Seconds pause{};
        /// It succeeds after that many; with 0 it goes on for ever.
        int laps = 0;
    };

    Patrol() = default;
    explicit Patrol(std::vector<Vec2> stops) : Patrol(std::move(stops), {.pause = {}, .laps = 0}) {}
    /// Throws if there are no stops.
    Patrol(std::vector<Vec2> stops, Options options);

    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;

protected:
    void next() override;
    void activityFailed(const Activity& activity) override;

private:
    std::vector<Vec2> stops_;
    Options options_;
    /// Content may give the stops as offsets from where the patrol begins.
    bool relative_ = false;
    std::size_t legsBegun_ = 0;
    std::size_t missedInARow_ = 0;
    bool pauseNext_ = false;
};

/// Goes to an item, picks it up, and brings it to a point or a sprite. If it ends early, it leaves
/// the item on the ground.
class Fetch : public Mission {
public:
    explicit Fetch(Handle<Sprite> item = {}, Destination to = {})
        : item_(item), to_(std::move(to)) {}

    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;

protected:
    void next() override;
    void activityFailed(const Activity& activity) override;
    void ended() override;

private:
    [[nodiscard]] bool isCarrying() const { return item_ && item_->carrier() == &sprite(); }

    Handle<Sprite> item_;
    Destination to_;
    bool delivering_ = false;
};

/// Keeps within `distance` metres of a leader, and fails when that is gone.
class Follow : public Mission {
public:
    explicit Follow(Handle<Sprite> leader = {}, double distance = 1.5);

    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;

protected:
    void next() override;
    void activityFailed(const Activity& /*activity*/) override {}

private:
    Handle<Sprite> leader_;
    double distance_;
};

/// Runs until it is `safeDistance` metres from a threat, or that is gone.
class Flee : public Mission {
public:
    explicit Flee(Handle<Sprite> threat = {}, double safeDistance = 8);

    /// The open spot, a short dash away, that is farthest from `threat`.
    static Vec2 dashFrom(Sprite& sprite, Vec2 threat);

    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;

protected:
    void next() override;
    void activityFailed(const Activity& /*activity*/) override {}

private:
    Handle<Sprite> threat_;
    double safeDistance_;
};

}  // namespace errant
