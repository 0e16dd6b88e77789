#include "walker.hpp"

#include "palette.hpp"

using namespace errant;

namespace {

constexpr double stride = 0.7;
constexpr std::size_t mostSteps = 300;

}  // namespace

void Trail::step(Seconds /*dt*/) {
    if (!steps_.empty() && steps_.back().distanceTo(sprite().place()) < stride) return;
    steps_.push_back(sprite().place());
    if (steps_.size() > mostSteps) steps_.pop_front();
}

void Trail::paintOn(const Canvas& ground) const {
    // A ribbon that fades to its sides, and towards its old end as the grass grows back.
    const auto across = [&](std::size_t i) {
        const Vec2 along = steps_[std::min(i + 1, steps_.size() - 1)] - steps_[i == 0 ? 0 : i - 1];
        const Vec2 side = along.normalized().perpendicular() *
                          (0.36 + 0.1 * Angle::radians(steps_[i].x * 5).sin());
        const double wear = i + 1 == steps_.size() ? 0 : std::min(1.0, static_cast<double>(i) / 6);
        const auto age = static_cast<double>(steps_.size() - i) / mostSteps;
        return std::array<Canvas::Corner, 3>{
            {{steps_[i] - side, Color::clear()},
             {steps_[i], palette::earth.withAlpha(0.5 * wear * (1 - age))},
             {steps_[i] + side, Color::clear()}}};
    };
    for (std::size_t i = 1; i < steps_.size(); ++i) {
        if (!ground.sees(steps_[i], 2 * stride)) continue;
        const auto from = across(i - 1);
        const auto to = across(i);
        ground.quad({from[0], from[1], to[1], to[0]});
        ground.quad({from[2], from[1], to[1], to[2]});
    }
}
