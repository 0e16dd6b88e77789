#pragma once

#include <errant/playground/playground.hpp>

#include <optional>

namespace errant {

/// How time passes. In a playground's agency it governs all; with none, time is real. In a
/// sprite's, such as a board's, it governs only its players, and the rest of the world keeps its
/// own mode. Install another to switch at any moment.
class TimeMode : public Responsibility<TimeMode> {
public:
    /// Those of a local mode, in the order of their turns. If none are given, they are the
    /// creatures that stand on its sprite when it begins.
    [[nodiscard]] const std::vector<Handle<Sprite>>& players() const { return players_; }
    void setPlayers(std::vector<Handle<Sprite>> players);
    [[nodiscard]] bool isLocal() const { return agency().host<Playground>() == nullptr; }

    /// The player's characters that need an order before its time can go on.
    [[nodiscard]] virtual SpriteList awaited() const = 0;
    /// Empty if turns have no set length.
    [[nodiscard]] virtual std::optional<Seconds> turnLength() const { return std::nullopt; }
    /// False if the player steers, and gives no orders by turn.
    [[nodiscard]] virtual bool takesOrders() const { return true; }

    void installed() override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

protected:
    /// Throws if its morph is in none.
    [[nodiscard]] Playground& playground() const;
    /// Those of the party that it governs, but for followers.
    [[nodiscard]] SpriteList controlled() const;

    /// Called about each tick in which no one is awaited.
    virtual void tickBegins() {}
    virtual void tickEnds() {}

private:
    friend class Timekeeper;

    void enrol();

    std::vector<Handle<Sprite>> players_;
    bool isEnrolled_ = false;
};

class RealTime : public TimeMode {
public:
    [[nodiscard]] SpriteList awaited() const override { return {}; }
    [[nodiscard]] bool takesOrders() const override { return false; }
};

/// Time stands while any of the player's characters has no order. Then all act, for as long as the
/// order lasts.
class InterruptedTime : public TimeMode {
public:
    [[nodiscard]] SpriteList awaited() const override;
};

/// The signal that the agency of a mode of strict turns gets, and those of its players whose turn
/// it is.
struct TurnBegan {
    /// From 1.
    std::int64_t number;
};

/// Turns of a set length, with the orders given before each.
class StrictTurns : public TimeMode {
public:
    static constexpr FieldRange lengths{.least = 0.05, .most = 3600};

    /// Of the turn that is under way, or about to begin.
    [[nodiscard]] std::int64_t turnNumber() const { return turnsOver_ + 1; }
    [[nodiscard]] bool isTurnOf(const Sprite& sprite) const;
    /// Ends it with this tick, or once its orders are carried out.
    void endTurn() { ticksLeft_ = 0; }

    [[nodiscard]] SpriteList awaited() const override;
    [[nodiscard]] std::optional<Seconds> turnLength() const override { return length_; }
    void describe(Fields& fields) override;

protected:
    StrictTurns(bool alternates, Seconds length)
        : alternates_(alternates), length_(lengths.check(length.count(), "the length of a turn")) {}

private:
    void tickBegins() override;
    void tickEnds() override;
    [[nodiscard]] std::size_t sideCount() const;

    bool alternates_;
    Seconds length_;
    std::int64_t turnsOver_ = 0;
    std::size_t side_ = 0;
    bool isUnderWay_ = false;
    Tick ticksLeft_ = 0;
};

/// All act at once. A character whose order is done stands until the turn ends.
class SimultaneousTurns : public StrictTurns {
public:
    explicit SimultaneousTurns(Seconds length = Seconds(1)) : StrictTurns(false, length) {}
};

/// The party acts while all other creatures stand, and then they do. In a local mode each player
/// acts in turn. The player's turn ends as soon as its orders are done.
class AlternatingTurns : public StrictTurns {
public:
    explicit AlternatingTurns(Seconds length = Seconds(1)) : StrictTurns(true, length) {}
};

}  // namespace errant
