#include "support/common.hpp"

namespace {

template <class Base>
class Listening : public Base {
public:
    [[nodiscard]] bool wantsEvent(const Event& event) const override {
        return std::ranges::count(wanted, event.kind) > 0;
    }
    void handleEvent(const Event& event) override {
        heard.push_back(event.kind);
        last = event;
    }
    [[nodiscard]] bool wantsGrab() const override { return grabbable; }
    [[nodiscard]] bool allowsGrabOf(const Morph& /*submorph*/) const override { return consents; }
    [[nodiscard]] bool wantsDropOf(const Morph& /*morph*/) const override { return consents; }
    [[nodiscard]] bool wantsDropInto(const Morph& /*target*/) const override { return consents; }

    std::vector<EventKind> wanted;
    std::vector<EventKind> heard;
    Event last;
    bool grabbable = false;
    bool consents = true;
};

using enum EventKind;

class TheHand : public testing::Test {
protected:
    static Listening<Morph>& addBox(Morph& owner, Vec2 corner, std::vector<EventKind> wanted = {}) {
        auto& box = owner.add<Listening<Morph>>();
        box.setPosition(corner);
        box.setSize({50, 50});
        box.wanted = std::move(wanted);
        return box;
    }
    void mouse(EventKind kind, Vec2 pixel) {
        world.hand().feed({.kind = kind, .position = pixel, .key = Key::mouseLeft});
    }
    void drag(Vec2 from, Vec2 to) {
        mouse(pointerDown, from);
        mouse(pointerMove, to);
        mouse(pointerUp, to);
    }

    World world;
    Playground& playground = world.add<Playground>();
};

TEST_F(TheHand, APressGoesToTheNearestOwnerThatWantsItWhichKeepsThePointer) {
    auto& outer = addBox(world, {100, 100}, {pointerDown});
    auto& inner = addBox(outer, {10, 10});
    drag({120, 120}, {400, 300});
    EXPECT_THAT(inner.heard, IsEmpty());
    EXPECT_THAT(outer.heard, ElementsAre(pointerDown, pointerMove, pointerUp));
    EXPECT_THAT(outer.last.position, isNear({300, 200}));
}

TEST_F(TheHand, HoverFollowsThePointerAndWhatMovesUnderIt) {
    auto& box = addBox(world, {0, 0}, {pointerEnter});
    mouse(pointerMove, {10, 10});
    mouse(pointerMove, {20, 10});
    box.setPosition({500, 0});
    frameOf(world);
    EXPECT_THAT(box.heard, ElementsAre(pointerEnter, pointerLeave));
    EXPECT_EQ(world.hand().hovered(), &playground);
}

TEST_F(TheHand, KeysGoToTheFocusAndOtherwiseToTheActions) {
    auto& field = addBox(world, {0, 0}, {focusGained, keyDown, text});
    click(world, {10, 10});
    world.hand().feed({.kind = keyDown, .key = Key::w});
    world.hand().feed({.kind = text, .text = "é"});
    EXPECT_FALSE(world.actions().isHeld("up"));
    click(world, {600, 10});
    world.hand().feed({.kind = keyDown, .key = Key::w});
    EXPECT_TRUE(world.actions().isHeld("up"));
    EXPECT_THAT(field.heard, ElementsAre(focusGained, keyDown, text, focusLost));
}

TEST_F(TheHand, AGrabAndADropEachNeedBothSidesToConsent) {
    auto& shelf = addBox(world, {0, 0});
    auto& basket = addBox(world, {200, 0});
    auto& apple = addBox(shelf, {5, 5});
    apple.grabbable = true;
    for (bool* consent : {&apple.grabbable, &shelf.consents, &basket.consents, &apple.consents}) {
        *consent = false;
        drag({10, 10}, {220, 20});
        EXPECT_EQ(apple.owner(), &shelf);
        EXPECT_EQ(apple.position(), (Vec2{5, 5}));
        *consent = true;
    }
    drag({10, 10}, {220, 20});
    EXPECT_EQ(apple.owner(), &basket);
    EXPECT_THAT(apple.position(), isNear({15, 15}));
    EXPECT_EQ(basket.last.other.get(), &apple);
    EXPECT_EQ(apple.last.kind, dropped);
}

TEST_F(TheHand, RemovingWhatIsCarriedIsSafe) {
    auto& apple = addBox(world, {0, 0});
    apple.grabbable = true;
    mouse(pointerDown, {10, 10});
    mouse(pointerMove, {90, 10});
    EXPECT_EQ(world.hand().carried(), &apple);
    apple.remove();
    world.tick();
    frameOf(world);
    mouse(pointerUp, {90, 10});
    EXPECT_EQ(world.hand().carried(), nullptr);
}

TEST_F(TheHand, ASpriteGetsItsEventsAndItsDropAtTheNextTickInMetres) {
    auto& sprite = playground.add<Listening<Sprite>>();
    sprite.grabbable = true;
    drag({640, 360}, {720, 400});
    EXPECT_EQ(sprite.position(), Vec2{});
    world.tick();
    EXPECT_THAT(sprite.heard, ElementsAre(grabbed, dropped));
    EXPECT_THAT(sprite.position(), isNear({2, 1}));
}

TEST_F(TheHand, AWidgetDroppedOnThePlaygroundStaysAWidgetAndLearnsWhere) {
    auto& card = addBox(world, {0, 0});
    card.grabbable = true;
    drag({0, 0}, {680, 360});
    world.tick();
    EXPECT_EQ(card.owner(), &world);
    EXPECT_EQ(card.last.kind, dropped);
    EXPECT_THAT(card.last.position, isNear({1, 0}));
}

TEST_F(TheHand, AClickOnAWidgetIsNoActionInTheGame) {
    world.actions().bind("fire", {Key::mouseLeft});
    addBox(world, {0, 0});
    click(world, {10, 10});
    world.tick();
    EXPECT_FALSE(playground.controls().wasPressed("fire"));
    click(world, {680, 400});
    world.tick();
    EXPECT_TRUE(playground.controls().wasPressed("fire"));
    EXPECT_FALSE(playground.controls().isHeld("fire"));
    EXPECT_THAT(playground.controls().pointer(), isNear({1, 1}));
    world.tick();
    EXPECT_FALSE(playground.controls().wasPressed("fire"));
}

TEST_F(TheHand, AnActionIsHeldUntilItsLastKeyIsReleasedAndAStickIsGradual) {
    world.hand().feed({.kind = keyDown, .key = Key::right});
    world.hand().feed({.kind = keyDown, .key = Key::leftStickRight, .strength = 0.6});
    EXPECT_EQ(world.actions().strength("right"), 1);
    world.hand().feed({.kind = keyUp, .key = Key::right});
    world.tick();
    EXPECT_EQ(playground.controls().direction(), (Vec2{0.6, 0}));
    EXPECT_EQ(world.actions().prompt("right"), "Left stick right");
}

TEST_F(TheHand, ThePlayerCanRebindAnActionAndPromptsFollow) {
    world.actions().rebindToNextKey("up");
    tap(world, Key::pageUp);
    EXPECT_EQ(world.actions().prompt("up"), "Page up");
    world.hand().feed({.kind = keyDown, .key = Key::w});
    EXPECT_FALSE(world.actions().isHeld("up"));
    world.hand().feed({.kind = keyDown, .key = Key::pageUp});
    EXPECT_TRUE(world.actions().isHeld("up"));
    EXPECT_EQ(world.actions().prompt("dance"), "unbound");
}

TEST(KeyBindings, ByPlaceAreFreeOnlyIfTheKeyAtThatPlaceIs) {
    KeyboardLayout french;
    french.set(Key::w, Key::z);
    french.set(Key::z, Key::w);
    Actions actions;
    actions.setLayout(french);
    actions.bindIfFree("wave", {KeyBinding::at(Key::w), KeyBinding::at(Key::z)});
    EXPECT_EQ(actions.keysOf("wave"), std::vector{Key::w});
    EXPECT_FALSE(actions.sharesKey("wave"));

    actions.bind("wave", {Key::z});
    EXPECT_TRUE(actions.sharesKey("wave"));
    EXPECT_FALSE(actions.sharesKey("wave", "up"));
}

}  // namespace
