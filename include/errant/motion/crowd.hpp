#pragma once

#include <errant/motion/engines.hpp>
#include <errant/playground/absentee.hpp>

namespace errant {

/// A path follower that steers round other crowd members, queues behind them, and gives way when it
/// is idle. Where two streams jam, one gets the right of way, and after three seconds they squeeze
/// past each other. It needs no `Solid`.
class CrowdMember : public PathFollower {
public:
    /// As `find<CrowdMember>`, but quicker.
    static CrowdMember* of(const Sprite& sprite) {
        return ifMember(sprite.agency().find<CollisionEngine>());
    }

    [[nodiscard]] MoveResult resolve(const Sprite& mover, Vec2 offset) override;
    void noteMove(Vec2 wanted, const MoveResult& result) override;

    void attached() override;
    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::perceive; }
    void uninstalled(Component* /*successor*/) override { isEnrolled_ = false; }
    void describe(Fields& fields) override;

protected:
    [[nodiscard]] bool heeds(const Sprite& loose) const override;

private:
    friend class CrowdSteering;

    static CrowdMember* ifMember(CollisionEngine* engine) {
        if (engine == nullptr) return nullptr;
        return &typeid(*engine) == &typeid(CrowdMember) ? static_cast<CrowdMember*>(engine)
                                                        : dynamic_cast<CrowdMember*>(engine);
    }
    [[nodiscard]] Vec2 push() const {
        return Vec2{double{push_[0]}, double{push_[1]}}.limited(double{radius_} / 4);
    }
    void enrolAgain(const Resumed& /*signal*/) {
        isEnrolled_ = false;
        setAsleep(false);
    }

    /// The move that it last wanted to make.
    Vec2 wish_;
    /// From 0 to 1. It grows while it is held up.
    double impatience_ = 0;
    // Worked out for one tick, before anyone moves.
    Tick steeredIn_ = -1;
    std::array<float, 2> push_{};
    std::array<float, 2> swerve_{};
    float pace_ = 1;
    float radius_ = 0;
    bool isEnrolled_ = false;
};

/// The component of a playground that works out, at the start of each tick, how all its crowd
/// members bear on each other. The first of them installs it.
class CrowdSteering : public Responsibility<CrowdSteering> {
public:
    CrowdSteering();
    ~CrowdSteering() override;

    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    friend CrowdMember;
    struct Roll;

    std::unique_ptr<Roll> roll_;
};

}  // namespace errant
