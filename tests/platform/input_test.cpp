#include "platform/input.hpp"

#include "support/common.hpp"

#include <errant/widgets/text_field.hpp>

namespace {

class EventsFromSfml : public testing::Test {
protected:
    void feed(sf::Event::EventType type, sf::Event event = {}) {
        event.type = type;
        feeder.feed(event);
    }

    World world{{640, 400}};
    InputFeeder feeder{world.hand()};
};

TEST_F(EventsFromSfml, TypeOnlyWhatIsALetter) {
    auto& field = world.add<TextField>();
    world.hand().setFocus(&field);
    for (const sf::Uint32 code : {0x61U, 0xffff'ffe9U, 0xd800U, 0x85U, 0x08U, 0xe9U}) {
        sf::Event event{};
        event.text.unicode = code;
        feed(sf::Event::TextEntered, event);
    }
    EXPECT_EQ(field.text(), "aé");
}

TEST_F(EventsFromSfml, OfAGamepadCountOnlyWhileTheWindowHasTheFocus) {
    int jumps = 0;
    world.actions().bind("jump", {Key::padA});
    world.actions().onPress("jump", [&] { ++jumps; });
    sf::Event button{};
    button.joystickButton = {.joystickId = 0, .button = 0};
    feed(sf::Event::LostFocus);
    feed(sf::Event::JoystickButtonPressed, button);
    EXPECT_EQ(jumps, 0);
    feed(sf::Event::GainedFocus);
    feed(sf::Event::JoystickButtonPressed, button);
    EXPECT_EQ(jumps, 1);
}

}  // namespace
