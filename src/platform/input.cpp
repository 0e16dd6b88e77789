#include "platform/input.hpp"

#include <utf8.h>

namespace errant {
namespace {

using Board = sf::Keyboard;

Key keyOf(Board::Key code) {
    struct Run {
        Board::Key first;
        Board::Key last;
        Key key;
    };
    constexpr std::array runs{
        Run{Board::A, Board::Z, Key::a}, Run{Board::Num0, Board::Num9, Key::num0},
        Run{Board::F1, Board::F12, Key::f1}, Run{Board::Numpad0, Board::Numpad9, Key::keypad0},
        Run{Board::Left, Board::Down, Key::left}};
    constexpr auto singles = std::to_array<std::pair<Board::Key, Key>>({
        {Board::Home, Key::home},
        {Board::End, Key::end},
        {Board::PageUp, Key::pageUp},
        {Board::PageDown, Key::pageDown},
        {Board::Escape, Key::escape},
        {Board::Space, Key::space},
        {Board::Enter, Key::enter},
        {Board::Tab, Key::tab},
        {Board::Backspace, Key::backspace},
        {Board::Insert, Key::insert},
        {Board::Delete, Key::erase},
        {Board::LShift, Key::shift},
        {Board::RShift, Key::shift},
        {Board::LControl, Key::control},
        {Board::RControl, Key::control},
        {Board::LAlt, Key::alt},
        {Board::RAlt, Key::alt},
        {Board::Comma, Key::comma},
        {Board::Period, Key::period},
        {Board::Semicolon, Key::semicolon},
        {Board::Quote, Key::quote},
        {Board::Slash, Key::slash},
        {Board::Backslash, Key::backslash},
        {Board::Hyphen, Key::minus},
        {Board::Equal, Key::equal},
        {Board::LBracket, Key::leftBracket},
        {Board::RBracket, Key::rightBracket},
        {Board::Tilde, Key::tilde},
        {Board::Add, Key::keypadPlus},
        {Board::Subtract, Key::keypadMinus},
    });
    for (const Run& run : runs) {
        if (code >= run.first && code <= run.last) return keyAfter(run.key, code - run.first);
    }
    const auto* const single = std::ranges::find(singles, code, &std::pair<Board::Key, Key>::first);
    return single != singles.end() ? single->second : Key::none;
}

// Where X has no input method, SFML makes a huge number of any byte above 127.
bool isPrintable(char32_t letter) {
    const bool isControl = letter < 0x20 || (letter >= 0x7f && letter < 0xa0);
    const bool isSurrogate = letter >= 0xd800 && letter <= 0xdfff;
    return !isControl && !isSurrogate && letter <= 0x10ffff;
}

Vec2 pixelAt(int x, int y) { return {x + 0.5, y + 0.5}; }

void feedKey(Hand& hand, Key key, double strength) {
    hand.feed({.kind = strength > 0 ? EventKind::keyDown : EventKind::keyUp,
               .key = key,
               .strength = strength});
}

// Axes are as Linux gives them for Xbox and PlayStation pads.
void feedAxis(Hand& hand, sf::Joystick::Axis axis, double position) {
    constexpr double deadZone = 0.2;
    const auto beyondDeadZone = [](double value) {
        return std::max(0.0, (value - deadZone) / (1 - deadZone));
    };
    const auto both = [&](Key negative) {
        feedKey(hand, negative, beyondDeadZone(-position));
        feedKey(hand, keyAfter(negative, 1), beyondDeadZone(position));
    };
    switch (axis) {
        case sf::Joystick::X: both(Key::leftStickLeft); break;
        case sf::Joystick::Y: both(Key::leftStickUp); break;
        case sf::Joystick::U: both(Key::rightStickLeft); break;
        case sf::Joystick::V: both(Key::rightStickUp); break;
        case sf::Joystick::PovX: both(Key::padLeft); break;
        case sf::Joystick::PovY: both(Key::padUp); break;
        case sf::Joystick::Z:
            feedKey(hand, Key::padLeftTrigger, beyondDeadZone((position + 1) / 2));
            break;
        case sf::Joystick::R:
            feedKey(hand, Key::padRightTrigger, beyondDeadZone((position + 1) / 2));
            break;
    }
}

void feedGamepad(const sf::Event& event, Hand& hand) {
    if (event.type == sf::Event::JoystickMoved) {
        feedAxis(hand, event.joystickMove.axis, double{event.joystickMove.position} / 100);
    } else if (event.type == sf::Event::JoystickDisconnected) {
        for (Key key = Key::padA; key <= Key::rightStickDown; key = keyAfter(key, 1))
            feedKey(hand, key, 0);
    } else if (event.joystickButton.button < 8) {
        const Key key = keyAfter(Key::padA, static_cast<int>(event.joystickButton.button));
        feedKey(hand, key, event.type == sf::Event::JoystickButtonPressed ? 1 : 0);
    }
}

}  // namespace

void InputFeeder::feed(const sf::Event& event) {
    switch (event.type) {
        case sf::Event::MouseMoved:
            hand_.feed({.kind = EventKind::pointerMove,
                        .position = pixelAt(event.mouseMove.x, event.mouseMove.y)});
            break;
        case sf::Event::MouseButtonPressed:
        case sf::Event::MouseButtonReleased:
            if (event.mouseButton.button > sf::Mouse::Middle) break;
            hand_.feed({.kind = event.type == sf::Event::MouseButtonPressed ? EventKind::pointerDown
                                                                            : EventKind::pointerUp,
                        .position = pixelAt(event.mouseButton.x, event.mouseButton.y),
                        .key = keyAfter(Key::mouseLeft, event.mouseButton.button)});
            break;
        case sf::Event::MouseWheelScrolled:
            if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) break;
            hand_.feed({.kind = EventKind::wheel,
                        .position = pixelAt(event.mouseWheelScroll.x, event.mouseWheelScroll.y),
                        .strength = double{event.mouseWheelScroll.delta}});
            break;
        case sf::Event::KeyPressed:
        case sf::Event::KeyReleased:
            hand_.feed({.kind = event.type == sf::Event::KeyPressed ? EventKind::keyDown
                                                                    : EventKind::keyUp,
                        .key = keyNames_.at(keyOf(event.key.code)),
                        .shift = event.key.shift,
                        .control = event.key.control});
            break;
        case sf::Event::TextEntered:
            if (!isPrintable(event.text.unicode)) break;
            hand_.feed({.kind = EventKind::text,
                        .text = utf8::utf32to8(std::u32string(1, event.text.unicode))});
            break;
        case sf::Event::MouseLeft: hand_.feed({.kind = EventKind::pointerLeave}); break;
        case sf::Event::GainedFocus: hasFocus_ = true; break;
        case sf::Event::LostFocus:
            hasFocus_ = false;
            hand_.feed({.kind = EventKind::focusLost});
            break;
        case sf::Event::JoystickMoved:
        case sf::Event::JoystickButtonPressed:
        case sf::Event::JoystickButtonReleased:
        case sf::Event::JoystickDisconnected:
            // SFML tells every window of gamepads, whichever has the focus.
            if (hasFocus_) feedGamepad(event, hand_);
            break;
        default: break;
    }
}

}  // namespace errant
