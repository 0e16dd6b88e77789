#pragma once

#include <errant/morphic/hand.hpp>

#include <SFML/Window/Event.hpp>

namespace errant {

/// Gives the hand what an event of the mouse, the keyboard or a gamepad means. Others are ignored.
void feedInput(const sf::Event& event, Hand& hand);

}  // namespace errant
