#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace errant {

/// Anything that can be pressed: a key by what is printed on it, a mouse button, a notch of the
/// wheel, a gamepad's button, or one direction of its sticks.
enum class Key : std::uint8_t {
    // clang-format off
    none,
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    num0, num1, num2, num3, num4, num5, num6, num7, num8, num9,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    left, right, up, down, home, end, pageUp, pageDown,
    escape, space, enter, tab, backspace, insert, erase, shift, control, alt,
    comma, period, semicolon, quote, slash, backslash, minus, equal, leftBracket, rightBracket, tilde,
    keypad0, keypad1, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9,
    keypadPlus, keypadMinus,
    mouseLeft, mouseRight, mouseMiddle, wheelUp, wheelDown,
    padA, padB, padX, padY, padLeftBumper, padRightBumper, padBack, padStart,
    padLeft, padRight, padUp, padDown, padLeftTrigger, padRightTrigger,
    leftStickLeft, leftStickRight, leftStickUp, leftStickDown,
    rightStickLeft, rightStickRight, rightStickUp, rightStickDown,
    // clang-format on
};

inline constexpr std::size_t keyCount = static_cast<std::size_t>(Key::rightStickDown) + 1;

/// The key `steps` further on in the list above.
constexpr Key keyAfter(Key first, int steps) {
    return static_cast<Key>(static_cast<int>(first) + steps);
}

constexpr bool isGamepadKey(Key key) { return key >= Key::padA; }

/// For a prompt: "W", "Page up", "Mouse left".
std::string keyName(Key key);

/// Which key the player's keyboard has at each place. Places are named by the key that a US
/// keyboard has there, so on a French one `at(Key::w)` is `Key::z`.
class KeyboardLayout {
public:
    [[nodiscard]] Key at(Key place) const {
        const Key moved = moved_.at(static_cast<std::size_t>(place));
        return moved != Key::none ? moved : place;
    }
    void set(Key place, Key key) { moved_.at(static_cast<std::size_t>(place)) = key; }

private:
    std::array<Key, keyCount> moved_{};
};

}  // namespace errant
