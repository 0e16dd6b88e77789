#pragma once

#include <errant/morphic/hand.hpp>

#include <SFML/Window/Event.hpp>

namespace errant {

/// Gives a hand what the events of the mouse, the keyboard and gamepads mean.
class InputFeeder {
public:
    explicit InputFeeder(Hand& hand) : hand_(hand) {}

    /// See `KeyMaps::names`.
    void setKeyNames(const KeyboardLayout& names) { keyNames_ = names; }
    /// Other events are ignored.
    void feed(const sf::Event& event);

private:
    Hand& hand_;
    KeyboardLayout keyNames_;
    bool hasFocus_ = true;
};

}  // namespace errant
