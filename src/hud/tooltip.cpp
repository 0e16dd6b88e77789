#include <fmt/format.h>
#include <errant/hud/tooltip.hpp>
#include <errant/playground/vitality.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/remark.hpp>
#include <errant/widgets/theme.hpp>

namespace errant {

namespace {

Tip tipUnder(const Hand& hand) {
    if (hand.carried() != nullptr) return {};
    for (const Morph* each = hand.hovered(); each != nullptr; each = each->owner()) {
        if (const auto* source = dynamic_cast<const TipSource*>(each)) return source->tip();
    }
    auto* thing = dynamic_cast<Sprite*>(hand.hovered());
    // A rider is no part of its mount.
    while (thing != nullptr && thing->carrier() != nullptr &&
           thing->agency().find<Vitality>() == nullptr)
        thing = thing->carrier();
    if (thing == nullptr) return {};
    // The player is reading something else.
    const Sprite* hero = thing->playground().hero();
    if (hero != nullptr && (hero->agency().find<Conversation>() != nullptr ||
                            hero->agency().find<Remark>() != nullptr))
        return {};
    Tip tip = Tip::about(*thing);
    // An `OfferHint` names it already.
    const bool isOnlyNamed =
        tip.words.empty() && tip.facts.empty() && thing->agency().find<Offer>() != nullptr;
    return isOnlyNamed && hero != nullptr ? Tip() : tip;
}

void fillOrHide(Label& label, std::string text) {
    label.setVisible(!text.empty());
    label.setText(std::move(text));
}

}  // namespace

Tooltip::Tooltip(World& world)
    : ColumnLayout({.gap = 6,
                    .padding = 13,
                    .background = theme::panel.mixed(theme::control, 0.4).withAlpha(0.96)}),
      world_(world),
      title_(add<Label>("", TextStyle{.size = 17, .font = Font::bold()})),
      words_(add<Label>("", TextStyle{.size = 14, .wrapWidth = 280})),
      facts_(add<Label>("", TextStyle{.size = 13, .color = theme::accent, .wrapWidth = 280})) {
    setVisible(false);
}

void Tooltip::step(Seconds /*dt*/) {
    tip_ = tipUnder(world_.hand());
    setVisible(!tip_.title.empty());
    if (!isVisible()) return;
    title_.setText(tip_.title);
    fillOrHide(words_, tip_.words);
    fillOrHide(facts_, fmt::format("{}", fmt::join(tip_.facts, "  ·  ")));
    // Towards the edge, since what matters is in the middle; but off any panel, which is at the
    // edge.
    const Vec2 pointer = world_.hand().pointerIn(world_);
    const bool isAtEdge = std::abs(pointer.x / world_.size().x - 0.5) > 0.25;
    const bool isToTheLeft =
        (pointer.x < world_.size().x / 2) != (world_.hand().isOverInterface() && isAtEdge);
    // Over a thing that offers something is its hint.
    const Morph* hovered = world_.hand().hovered();
    const bool isBelow = hovered != nullptr && hovered->agency().find<Offer>() != nullptr;
    const Vec2 wanted =
        pointer + Vec2{isToTheLeft ? -size().x - 34 : 34, isBelow ? 14 : -size().y - 14};
    const Vec2 room = world_.size() - size();
    setPosition({std::max(8.0, std::min(wanted.x, room.x - 8)),
                 std::max(8.0, std::min(wanted.y, room.y - 8))});
}

}  // namespace errant
