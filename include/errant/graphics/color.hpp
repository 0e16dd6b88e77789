#pragma once

#include <algorithm>
#include <cstdint>

namespace errant {

class Fields;

/// An sRGB colour with straight alpha.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// Opaque, from 0xRRGGBB.
    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    static constexpr Color clear() { return {0, 0, 0, 0}; }

    /// From 0, invisible, to 1, opaque.
    [[nodiscard]] constexpr Color withAlpha(double alpha) const {
        return {r, g, b, channel(alpha * 255)};
    }
    [[nodiscard]] constexpr double alpha() const { return a / 255.0; }
    /// This at 0, `other` at 1.
    [[nodiscard]] constexpr Color mixed(Color other, double fraction) const {
        const auto mix = [&](int from, int to) {
            return channel(from + (to - from) * fraction);
        };
        return {mix(r, other.r), mix(g, other.g), mix(b, other.b), mix(a, other.a)};
    }
    /// Darker below 1 and lighter above.
    [[nodiscard]] constexpr Color brightened(double factor) const {
        return {channel(r * factor), channel(g * factor), channel(b * factor), a};
    }

    constexpr bool operator==(const Color&) const = default;

    /// As "#rrggbbaa".
    void describeValue(Fields& fields);

private:
    static constexpr std::uint8_t channel(double value) {
        // In this order, NaN gives 0.
        return static_cast<std::uint8_t>(std::min(255.0, std::max(0.0, value + 0.5)));
    }
};

}  // namespace errant
