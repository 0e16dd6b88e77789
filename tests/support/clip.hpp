#pragma once

#include "support/common.hpp"

#include <errant/sound.hpp>

#include <complex>
#include <numbers>

namespace support {

/// A stretch of one channel, and what can be measured of it.
struct Clip {
    std::vector<float> values;
    double rate = Mixer::usualRate;

    [[nodiscard]] Clip between(double from, double to) const {
        const auto at = [&](double seconds) {
            return values.begin() +
                   std::min<std::ptrdiff_t>(std::ssize(values), std::lround(seconds * rate));
        };
        return {{at(from), at(to)}, rate};
    }

    [[nodiscard]] double level() const {
        double sum = 0;
        for (const double value : values) sum += value * value;
        return std::sqrt(sum / static_cast<double>(values.size()));
    }

    /// Infinite if there is a NaN.
    [[nodiscard]] double peak() const {
        double most = 0;
        for (const double value : values)
            most = std::isnan(value) ? HUGE_VAL : std::max(most, std::abs(value));
        return most;
    }

    /// The most that a frame differs from the one before.
    [[nodiscard]] double worstJump() const {
        double most = 0;
        for (std::size_t i = 1; i < values.size(); ++i)
            most = std::max<double>(most, std::abs(values[i] - values[i - 1]));
        return most;
    }

    /// The times at which it passes `threshold`, after `quiet` seconds below that.
    [[nodiscard]] std::vector<double> onsets(double threshold = 0.01, double quiet = 0.02) const {
        std::vector<double> times;
        double last = -1;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const double now = static_cast<double>(i) / rate;
            if (std::abs(values[i]) > threshold && now - std::exchange(last, now) > quiet)
                times.push_back(now);
        }
        return times;
    }

    /// The amplitudes of its first 2^n frames, under Blackman and Harris's window, from 0 Hz to
    /// half the rate.
    [[nodiscard]] std::vector<double> spectrum() const {
        const std::size_t size = std::bit_floor(values.size());
        std::vector<std::complex<double>> bins(size);
        for (std::size_t i = 0, reversed = 0; i < size; ++i) {
            const double angle =
                2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(size);
            bins[reversed] =
                values[i] * (0.35875 - 0.48829 * std::cos(angle) + 0.14128 * std::cos(2 * angle) -
                             0.01168 * std::cos(3 * angle));
            for (std::size_t bit = size / 2; bit > 0 && ((reversed ^= bit) & bit) == 0;) bit /= 2;
        }
        for (std::size_t half = 1; half < size; half *= 2) {
            for (std::size_t k = 0; k < half; ++k) {
                const auto twist = std::polar(
                    1.0, -std::numbers::pi * static_cast<double>(k) / static_cast<double>(half));
                for (std::size_t i = k; i < size; i += 2 * half) {
                    const auto odd = bins[i + half] * twist;
                    bins[i + half] = bins[i] - odd;
                    bins[i] += odd;
                }
            }
        }
        std::vector<double> amplitudes(size / 2);
        for (std::size_t i = 0; i < size / 2; ++i)
            amplitudes[i] = std::abs(bins[i]) * 2 / 0.35875 / static_cast<double>(size);
        return amplitudes;
    }

    struct Partial {
        double hertz;
        double amplitude;

        [[nodiscard]] double pitch() const { return 69 + 12 * std::log2(hertz / 440); }
    };

    [[nodiscard]] Partial strongest(double from = 20, double to = 22'000) const {
        const std::vector<double> bins = spectrum();
        const double width = rate / 2 / static_cast<double>(bins.size());
        const auto top = std::max_element(
            bins.begin() + std::max(1L, std::lround(from / width)),
            bins.begin() + std::min(std::ssize(bins) - 1, std::lround(to / width) + 1));
        // The summit of a parabola through three bins.
        const double before = std::log(top[-1]);
        const double after = std::log(top[1]);
        const double offset = (before - after) / (2 * (before - 2 * std::log(*top) + after));
        return {(static_cast<double>(top - bins.begin()) + offset) * width, *top};
    }

    [[nodiscard]] double amplitudeNear(double hertz) const {
        return strongest(hertz * 0.98, hertz * 1.02).amplitude;
    }
};

struct Heard {
    Clip left;
    Clip right;

    Heard() = default;
    Heard(std::span<const float> values, double rate) {
        left.rate = right.rate = rate;
        append(values);
    }

    void append(std::span<const float> values) {
        for (std::size_t i = 0; i + 1 < values.size(); i += 2) {
            left.values.push_back(values[i]);
            right.values.push_back(values[i + 1]);
        }
    }

    /// Adds what the mixer makes next.
    Heard& listen(Mixer& mixer, double seconds) {
        std::vector<float> values(2 *
                                  static_cast<std::size_t>(std::lround(seconds * mixer.rate())));
        mixer.render(values);
        left.rate = right.rate = mixer.rate();
        append(values);
        return *this;
    }
};

inline Heard listen(Mixer& mixer, double seconds) { return Heard().listen(mixer, seconds); }

/// All on the left, at the instrument's own level, with no echo.
inline Mixer::Playing dry(double gain = 0.5) {
    return {.placing = {.gain = gain, .pan = -1, .echo = 0}};
}

inline Clip played(const Instrument& instrument, const Phrase& phrase, double seconds,
                   int rate = Mixer::usualRate) {
    Mixer mixer(rate);
    mixer.play(instrument, phrase, dry());
    return listen(mixer, seconds).left;
}

inline double decibels(double ratio) { return 20 * std::log10(ratio); }

}  // namespace support
