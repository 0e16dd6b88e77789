#include "sound/plucked_string.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace errant::sound {
namespace {

constexpr double shortestCycle = 6;
constexpr std::size_t leastRoom = 8 * blockFrames;

}  // namespace

PluckedString::PluckedString(int rate)
    : rate_(rate), line_(2 * (static_cast<std::size_t>(rate) / 25 + leastRoom)) {}

void PluckedString::pluck(const Instrument& instrument, double step, double lowestStep,
                          Hiss& hiss) {
    const auto framesOf = [&](double turns) {
        return static_cast<std::size_t>(std::clamp(1 / turns, shortestCycle, rate_ / 25));
    };
    end_ = history_ = framesOf(std::min(step, lowestStep)) + 2 * lanes;
    ring_ = instrument.ring.count() * rate_;
    damping_ = std::lerp(0.25, 0.06, instrument.brightness);
    framesLeft_ = 1.4 * ring_;
    step_ = 0;

    // One cycle: the string as a plectrum leaves it, with some dull noise, and no offset.
    const std::span cycle = std::span(line_).subspan(history_ - framesOf(step), framesOf(step));
    const auto length = static_cast<float>(cycle.size());
    const float follows =
        std::min(1.0F, static_cast<float>(std::lerp(8, 90, instrument.brightness)) / length);
    float smooth = 0;
    for (int lap = 0; lap < 2; ++lap) {
        Floats noise{};
        for (std::size_t i = 0; i < cycle.size(); ++i) {
            if (i % lanes == 0) noise = hiss.next();
            const float pulse = static_cast<float>(i) < 0.3F * length ? 1 : -0.43F;
            cycle[i] = smooth += follows * (pulse + 0.35F * noise[i % lanes] - smooth);
        }
    }
    const float offset = std::accumulate(cycle.begin(), cycle.end(), 0.0F) / length;
    for (float& value : cycle) value -= offset;
    for (std::size_t i = history_ - cycle.size(); i-- > 0;) line_[i] = line_[i + cycle.size()];
}

// The taps are a smoothing filter, which delays by one frame, times an interpolation for the part
// of a frame that is left. That dulls too, so the filter does as much less.
void PluckedString::tune(double step) {
    step_ = step;
    const double cycle = std::clamp(1 / step, shortestCycle, static_cast<double>(history_ - lanes));
    delay_ = static_cast<std::size_t>(cycle) - 1;
    const double angle = 2 * std::numbers::pi / cycle;
    // The weight that delays the fundamental by just that part.
    const double part = cycle - std::floor(cycle);
    const double weight =
        std::sin(part * angle) / (std::sin(part * angle) + std::sin((1 - part) * angle));

    const double loss = fallOver(cycle, ring_);
    // On a short string the filter alone could lose more than the whole should.
    const double smoothing = std::min(damping_, (1 - loss) / (2 * angle * angle));
    const double side = smoothing - weight * (1 - weight) / 2;
    const double middle = 1 - 2 * side;
    const double gain = loss / (1 - smoothing * angle * angle);
    const std::array taps{side * (1 - weight), middle * (1 - weight) + side * weight,
                          side * (1 - weight) + middle * weight, side * weight};
    std::ranges::transform(taps, taps_.begin(),
                           [&](double tap) { return static_cast<float>(tap * gain); });
}

bool PluckedString::render(Block& out, double step) {
    if (step != step_) tune(step);
    if (end_ + blockFrames > 2 * history_ + leastRoom) {
        std::memmove(line_.data(), &line_[end_ - history_], history_ * sizeof(float));
        end_ = history_;
    }
    float* next = &line_[end_];
    const auto [first, second, third, fourth] = taps_;
    const float* past = next - delay_;
    for (Floats& four : out) {
        four = (loadFour(past) * first + loadFour(past - 1) * second) +
               (loadFour(past - 2) * third + loadFour(past - 3) * fourth);
        std::memcpy(next, &four, sizeof four);
        next += lanes;
        past += lanes;
    }
    end_ += blockFrames;
    return (framesLeft_ -= blockFrames) > 0;
}

}  // namespace errant::sound
