#include "hud/hero_part.hpp"

#include <errant/content/traits.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/graphics/text.hpp>
#include <errant/hud/offer_hint.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/ending.hpp>
#include <errant/story/game_board.hpp>
#include <errant/story/remark.hpp>
#include <errant/story/scenario.hpp>
#include <errant/turns/time_modes.hpp>
#include <errant/turns/timekeeper.hpp>
#include <errant/widgets/theme.hpp>

namespace errant {
namespace {

/// In the interface's points, from just over its head.
Canvas overHead(const Canvas& ground, const Sprite& thing, double uiScale) {
    const double top = thing.heightRange().bottom +
                       std::min(2.6, std::max(thing.height(), thing.look().top()) * thing.scale());
    const double northEdge = std::min(0.8, thing.look().radius() * thing.scale()) / 2;
    return ground.at(thing.place() - Vec2{0, northEdge})
        .raised(top + 0.3)
        .overlay()
        .scaled(uiScale / ground.scene().zoom);
}

}  // namespace

OfferHint::OfferHint(World& world, Playground& playground)
    : world_(world), playground_(playground) {
    playground.lendGroundTo(*this);
}

std::string OfferHint::wordsFor(const Sprite& thing) const {
    const Sprite* hero = playground_ ? playground_->hero() : nullptr;
    const Offer* offer = Offer::of(thing);
    const auto* ending = thing.playground().agency().find<Ending>();
    const bool hasEnded = ending != nullptr && ending->verdict();
    const std::string verb =
        hero != nullptr && offer != nullptr && !hero->isWithin(thing) && !hasEnded
            ? offer->verbFor(*hero, thing)
            : "";
    if (verb.empty()) return {};
    if (thing.agency().find<Labeled>() == nullptr) return Sentence(verb).inWords(*playground_);
    return Sentence(playground_->text(verb) + " {it}", {{"it", Labeled::keyOf(thing)}})
        .inWords(*playground_);
}

Sprite* OfferHint::pointedAt() const {
    auto* thing = dynamic_cast<Sprite*>(world_.hand().hovered());
    while (thing != nullptr && thing->carrier() != nullptr) thing = thing->carrier();
    return thing != nullptr && !wordsFor(*thing).empty() ? thing : nullptr;
}

void OfferHint::drawHint(const Canvas& ground, const Sprite& thing, const std::string& key) const {
    const double ring = std::min(1.2, thing.outerRadius() + 0.18);
    ground.at(thing.place())
        .outline(ConvexPolygon::regular(24, ring), 0.04, theme::accent.withAlpha(0.7));
    // What it is saying has that place.
    const Canvas over = overHead(ground, thing, world_.uiScale())
                            .at({0, thing.agency().find<Remark>() != nullptr ? 28.0 : 0.0});
    const TextLayout cap(key, {.size = 12, .color = theme::well, .font = Font::bold()});
    const TextLayout words(wordsFor(thing), {.size = 14});
    const double indent = cap.size().x + 17;
    const Rect box =
        Rect::sized({-(indent + words.size().x) / 2, -20}, words.size() + Vec2{indent, 0});
    over.fill(box.grown(6), theme::panel, 7);
    over.fill(Rect::sized(box.min, {indent - 7, box.size().y}), theme::accent, 4);
    over.text(box.min + Vec2{5, 1}, cap);
    over.text(box.min + Vec2{indent, 0}, words);
}

void OfferHint::paintGround(Canvas& canvas) const {
    const Sprite* hero = playground_ ? playground_->hero() : nullptr;
    if (hero == nullptr || !isVisible() || playground_->isPaused() ||
        hud::herosOwn<PlayAtBoard>(playground_) != nullptr)
        return;
    // By turns, the grid has the offers.
    const TimeMode* mode = Timekeeper::modeOf(*hero);
    const bool hints = (mode == nullptr || !mode->takesOrders()) &&
                       hud::herosOwn<Conversation>(playground_) == nullptr &&
                       hud::herosOwn<Remark>(playground_) == nullptr;
    const Sprite* near = hints ? Offer::nearestTo(*hero) : nullptr;
    const Sprite* pointed = hints ? pointedAt() : nullptr;
    const Sprite* hinted =
        pointed != nullptr && !Offer::of(*pointed)->isTakenAtOnce() ? pointed : near;
    if (const auto* scenario = playground_->agency().find<Scenario>()) {
        for (const Scenario::Thread& thread : scenario->threads()) {
            const Sprite* giver =
                thread.cast.contains("giver") ? thread.cast.at("giver").sprite().get() : nullptr;
            if (giver == nullptr || giver == hinted || scenario->offerOf(*giver) != &thread ||
                giver->agency().find<Remark>() != nullptr)
                continue;
            const Canvas over =
                overHead(canvas, *giver, world_.uiScale())
                    .at({0, -10 + 2 * Angle::turns(canvas.scene().time / 1.5).sin()});
            over.circle({}, 11, theme::panel);
            over.circle({}, 9, theme::accent);
            over.text({-2.6, -9}, "!", {.size = 16, .color = theme::well, .font = Font::bold()});
        }
    }
    if (hinted != nullptr && !wordsFor(*hinted).empty())
        drawHint(canvas, *hinted,
                 hinted == near ? world_.actions().prompt("take") : playground_->text("Click"));
}

}  // namespace errant
