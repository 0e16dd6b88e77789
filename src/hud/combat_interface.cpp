#include <errant/combat/borrowing.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/combat/items.hpp>
#include <errant/hud/ability_bar.hpp>
#include <errant/hud/combat_interface.hpp>
#include <errant/hud/health_panel.hpp>
#include <errant/hud/inventory_panel.hpp>
#include <errant/hud/message_log.hpp>
#include <errant/morphic/hand.hpp>

namespace errant {

namespace {

/// The world, less a strip at the top and another at the bottom.
class PanelFrame : public Morph {
public:
    PanelFrame(double top, double bottom) : strips_(top + bottom) { setPosition({0, top}); }

    [[nodiscard]] bool containsPoint(Vec2 /*local*/) const override { return false; }

private:
    void ownerResized() override {
        setSize({owner()->size().x, std::max(0.0, owner()->size().y - strips_)});
    }

    double strips_;
};

}  // namespace

InventoryPanel& addCombatInterface(World& world, Playground& playground, double top,
                                   double bottom) {
    auto& frame = world.add<PanelFrame>(top, bottom);
    auto& column = frame.add<Pinned>(Vec2{0, 0}).add<ColumnLayout>(LayoutStyle{.gap = 8});
    column.add<HealthPanel>(playground);
    column.add<AbilityBar>(world, playground);
    frame.add<Pinned>(Vec2{0, 1}).add<MessageLog>(playground);
    auto& pack = frame.add<Pinned>(Vec2{1, 1}).add<InventoryPanel>(world, playground);

    const auto on = [&](const char* action, Key key, std::function<void(Sprite&, Vec2)> respond) {
        world.actions().bindIfFree(action, {key});
        world.actions().onPress(
            action, [&world, ground = Handle(playground), respond = std::move(respond)] {
                Sprite* hero = ground ? ground->hero() : nullptr;
                if (hero != nullptr && hero->agency().find<Vitality>() != nullptr &&
                    isInRange(world.hand().pointerIn(*ground)))
                    respond(*hero, world.hand().pointerIn(*ground));
            });
    };
    on("attack", Key::space,
       [](Sprite& hero, Vec2 pointer) { hero.playground().post<AttackCommand>(hero, pointer); });
    world.actions().bindIfFree("take", {Key::e});
    world.actions().onPress("take", [&world, ground = Handle(playground)] {
        Sprite* hero = ground ? ground->hero() : nullptr;
        // A game with no combat may have bound the key since, to a use of its own.
        if (Handle(hero).find<Vitality>() == nullptr && world.actions().sharesKey("take", "choose"))
            return;
        if (Sprite* thing = hero != nullptr ? Offer::nearestTo(*hero) : nullptr)
            ground->post<ItemCommand>(*hero, *thing, ItemCommand::Deed::take);
    });
    on("send", Key::r, [&world](Sprite& hero, Vec2 pointer) {
        auto* target = dynamic_cast<Sprite*>(world.hand().hovered());
        const bool isLiving = target != nullptr && target->agency().find<Vitality>() != nullptr;
        hero.playground().post<SendCommand>(hero,
                                            isLiving ? Destination(*target) : Destination(pointer));
    });
    return pack;
}

}  // namespace errant
