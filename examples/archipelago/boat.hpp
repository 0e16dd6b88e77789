#pragma once

#include <errant/errant.hpp>

#include <deque>

/// It carries a sail, and leaves a wake.
class Boat : public errant::Sprite {
public:
    void step(errant::Seconds dt) override;
    void drawOn(errant::Canvas& canvas) const override;
    void paintGround(errant::Canvas& canvas) const override;
    void describe(errant::Fields& fields) override;

private:
    /// Where its stern has been, newest first.
    std::deque<errant::Vec2> wake_;
};

/// Comes about towards where the keys point, and gathers and loses way slowly.
class Sailing : public errant::Activity {
public:
    [[nodiscard]] std::string doing() const override { return "sailing"; }
    void step(errant::Seconds dt) override;
    void describe(errant::Fields& fields) override;

private:
    double way_ = 0;
};
