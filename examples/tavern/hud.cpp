#include "hud.hpp"

#include "wayfaring.hpp"

using namespace errant;

namespace {

bool isAtTheInn(const Sprite& hero) {
    return hero.playground().space().nearest(
               hero.place(), 2, [](const Sprite& each) { return each.isA("InnView"); }) != nullptr;
}

/// Names the place where the hero is, and draws the view back as far as that and its pace call for.
class Signpost : public Label {
public:
    explicit Signpost(Playground& playground)
        : Label("", {.size = 15, .shadow = theme::well, .font = Font::bold()}),
          playground_(playground) {}

    void step(Seconds dt) override {
        const Sprite* hero = playground_.hero();
        if (hero == nullptr) return;
        if (stage()->now() % 15 == 1) lookRound(*hero);
        Camera& camera = playground_.camera();
        camera.setZoom(std::lerp(camera.zoom(), zoom_, 1.5 * dt.count()));
    }

private:
    void lookRound(const Sprite& hero) {
        const Biome* biome = Geography::find<Biome>(playground_, hero.place());
        const std::string outside = biome != nullptr ? biome->name() : "";
        setText(Sentence(isAtTheInn(hero) ? "The Last Lamp" : outside).inWords(playground_));
        const double outdoors = Speed::of(hero) > 6 ? 30 : 38;
        zoom_ =
            isAtTheInn(hero) || LevelPortal::depthAt(playground_, hero.place()) > 0 ? 46 : outdoors;
    }

    Playground& playground_;
    double zoom_ = playground_.camera().zoom();
};

template <class C>
bool has(const Sprite& hero) {
    return hero.agency().find<C>() != nullptr;
}

std::vector<HintStrip::Hint> firstHints() {
    return {
        {.text = "Walk with {up} {left} {down} {right}, or click where you want to go.",
         .lasts = 6s},
        {.text =
             "Click on someone, or press {take} beside them, to talk. Mother Hild is by the bar.",
         .until = has<Conversation>,
         .when = isAtTheInn,
         .lasts = 40s},
        {.text = "Those with a mark over their heads have work for you.\nJournal: {journal}   ·   "
                 "Pack: {inventory}   ·   Menu: {menu}",
         .when = isAtTheInn,
         .lasts = 10s}};
}

std::vector<HintStrip::Hint> laterHints() {
    const auto isWounded = [](const Sprite& hero) {
        return HitPoints::of(hero) != nullptr && HitPoints::of(hero)->share() < 0.5;
    };
    const auto seesFoe = [](const Sprite& hero) {
        return hero.playground().space().nearestFoe(hero, 10) != nullptr;
    };
    const auto hasLooseCloak = [](const Sprite& hero) {
        return has<Inventory>(hero) &&
               hero.agency().get<Inventory>().find("FeatherCloak") != nullptr;
    };
    return {{.text = "Click on a foe to fight it, or swing at the pointer with {attack}. Step out "
                     "of the marks on the ground.",
             .when = seesFoe,
             .lasts = 9s},
            {.text = "You are hurt. Open your pack with {inventory}, and right-click a draught or "
                     "some food.",
             .when = isWounded,
             .lasts = 7s},
            {.text = "{fly or dismount} gets you down again.", .when = has<Riding>, .lasts = 5s},
            {.text = "Right-click the cloak in your pack to wear it. Then {fly or dismount} takes "
                     "you into the air.",
             .until = has<Soaring>,
             .when = hasLooseCloak}};
}

}  // namespace

void buildHud(Game& game, World& world, Playground& playground) {
    Actions& actions = world.actions();
    actions.bind("attack", {Key::space, Key::mouseRight, Key::padX});
    actions.bind("take", {Key::e, Key::padA});
    actions.bind("journal", {Key::j, Key::padBack});
    actions.bind(Wayfaring::action, {Key::f, Key::padY});

    addCombatInterface(world, playground).setOpen(false);
    auto& corner =
        world.add<Pinned>(Vec2{1, 0}).add<ColumnLayout>(LayoutStyle{.alignment = Alignment::end});
    corner.add<IntelMap>(playground, Minimap::Options{.size = {190, 150}, .span = 380});
    corner.add<Signpost>(playground);
    corner.add<QuestTracker>(playground, 168);
    std::vector<HintStrip::Hint> hints = laterHints();
    if (playground.now() == 0) hints.append_range(firstHints());
    world.add<Pinned>(Vec2{0.5, 1}).add<HintStrip>(world, playground, std::move(hints));
    addStoryInterface(world, playground);
    world.add<Tooltip>(world);
    addEndingScreen(game, world, playground);
    addMenus(game, world, playground,
             {.subtitle = "The sun has not risen in a month. Someone should look into it.",
              .actions = {"up", "left", "down", "right", "attack", "take", Wayfaring::action,
                          "inventory", "journal"}});
}
