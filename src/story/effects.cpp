#include <errant/behavior/missions.hpp>
#include <errant/combat/chronicle.hpp>
#include <errant/combat/items.hpp>
#include <errant/core/log.hpp>
#include <errant/core/state.hpp>
#include <errant/motion/responses.hpp>
#include <errant/story/company.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/effects.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/notable.hpp>
#include <errant/story/remark.hpp>
#include <errant/story/scenario.hpp>
#include <errant/story/trade.hpp>
#include "story/common.hpp"

namespace errant {
namespace {

Sprite* sourceIfThere(const Occasion& occasion) {
    return occasion.source != nullptr && !occasion.source->isRemoved() ? occasion.source : nullptr;
}

bool hasBothParties(const Occasion& occasion) {
    return sourceIfThere(occasion) != nullptr && occasion.target != nullptr &&
           occasion.source != occasion.target;
}

}  // namespace

void GiveItem::takeHold(const Occasion& occasion) const {
    Sprite* target = occasion.target;
    if (target == nullptr) return;
    const SpriteList own =
        hasBothParties(occasion) ? story::belongingsOfKind(*occasion.source, kind_) : SpriteList();
    const auto& content = occasion.playground.content();
    for (std::size_t i = 0; std::cmp_less(i, count_); ++i) {
        if (i >= own.size() && !(content && content->has(kind_)))
            return logWarning("there is no \"" + std::string(kind_) +
                              "\" to give: the giver has none, and it is no template");
        Sprite* item =
            i < own.size() ? own[i] : occasion.playground.trySpawn(kind_, target->place());
        if (item == nullptr) continue;
        occasion.playground.cue({"take", target, item});
        Chronicle::tell(
            occasion.playground,
            {"{subject} {get|gets} {object}.", target, item, 0, {}, News::Tone::notable});
        story::handTo(*item, *target);
    }
}

void GiveItem::describe(Fields& fields) {
    fields("kind", kind_);
    fields("count", count_, story::itemCounts);
    Effect::describe(fields);
}

void TakeItem::takeHold(const Occasion& occasion) const {
    if (occasion.target == nullptr) return;
    const SpriteList held = story::belongingsOfKind(*occasion.target, kind_);
    for (std::size_t i = 0; i < held.size() && std::cmp_less(i, count_); ++i) {
        Chronicle::tell(occasion.playground,
                        {"{subject} {part|parts} with {object}.", occasion.target, held[i]});
        if (hasBothParties(occasion)) {
            story::handTo(*held[i], *occasion.source);
        } else {
            held[i]->remove();
        }
    }
}

void TakeItem::describe(Fields& fields) {
    fields("kind", kind_);
    fields("count", count_, story::itemCounts);
    Effect::describe(fields);
}

Pay::Pay(int coins) : coins_(coins) { story::coinAmounts.check(coins, "the coins of a Pay"); }

void Pay::takeHold(const Occasion& occasion) const {
    if (occasion.target == nullptr) return;
    const std::int64_t paid = std::min<std::int64_t>(coins_, Purse::coinsOf(*occasion.target));
    Purse::of(*occasion.target).add(-paid);
    Chronicle::tell(occasion.playground, {"{subject} {pay|pays} {amount} coins.", occasion.target,
                                          nullptr, static_cast<int>(paid)});
    if (auto* theirs = Handle(hasBothParties(occasion) ? occasion.source : nullptr).find<Purse>())
        theirs->add(paid);
}

void Pay::describe(Fields& fields) {
    fields("coins", coins_, story::coinAmounts);
    Effect::describe(fields);
}

Reward::Reward(int coins) : coins_(coins) {
    story::coinAmounts.check(coins, "the coins of a Reward");
}

void Reward::takeHold(const Occasion& occasion) const {
    if (occasion.target == nullptr) return;
    Purse::of(*occasion.target).add(coins_);
    Chronicle::tell(occasion.playground, {"{subject} {get|gets} {amount} coins.",
                                          occasion.target,
                                          nullptr,
                                          coins_,
                                          {},
                                          News::Tone::good});
}

void Reward::describe(Fields& fields) {
    fields("coins", coins_, story::coinAmounts);
    Effect::describe(fields);
}

void Tell::takeHold(const Occasion& occasion) const {
    if (occasion.target == nullptr) return;
    const auto* own = Handle(occasion.source).find<Intel>();
    const Fact* known = own != nullptr && fact_.text.empty() ? own->find(fact_.topic) : nullptr;
    Intel::of(*occasion.target).learn(known != nullptr ? *known : fact_);
}

void Tell::describe(Fields& fields) {
    fact_.describe(fields);
    Effect::describe(fields);
}

void ShowWhere::takeHold(const Occasion& occasion) const {
    if (occasion.target == nullptr) return;
    for (Fact& fact : Almanac::survey(occasion.playground, kind_))
        Intel::of(*occasion.target).learn(std::move(fact));
}

void ShowWhere::describe(Fields& fields) {
    fields("kind", kind_);
    fields.require(!kind_.empty(), R"(ShowWhere needs a "kind")");
    Effect::describe(fields);
}

void Gossip::takeHold(const Occasion& occasion) const {
    const auto* own = Handle(hasBothParties(occasion) ? occasion.source : nullptr).find<Intel>();
    if (const Fact* rumour = own != nullptr ? own->rumourFor(*occasion.target) : nullptr)
        Intel::of(*occasion.target).learn(*rumour);
}

void Please::takeHold(const Occasion& occasion) const {
    if (hasBothParties(occasion))
        occasion.source->agency().ensure<Attitude>().change(*occasion.target, amount_);
}

void Please::describe(Fields& fields) {
    fields("amount", amount_, {.least = -2, .most = 2});
    Effect::describe(fields);
}

Sprite* Say::speakerAt(const Occasion& occasion) const { return sourceIfThere(occasion); }

void Say::takeHold(const Occasion& occasion) const {
    if (Sprite* speaker = speakerAt(occasion))
        story::bearerOf(*speaker).agency().install<Remark>(words_);
}

void Say::describe(Fields& fields) {
    fields("text", words_);
    Effect::describe(fields);
}

void PlayCue::takeHold(const Occasion& occasion) const {
    occasion.playground.cue({name_, occasion.source});
}

void PlayCue::describe(Fields& fields) {
    fields("name", name_);
    Effect::describe(fields);
}

void OpenTrade::takeHold(const Occasion& occasion) const {
    if (hasBothParties(occasion)) Conversation::trade(*occasion.target, *occasion.source);
}

void StartQuest::takeHold(const Occasion& occasion) const {
    if (occasion.target == nullptr) return;
    Errand errand = errand_.copy(occasion.playground.types());
    errand.giver = Handle(sourceIfThere(occasion));
    Journal::of(*occasion.target).add(std::move(errand));
}

void StartQuest::describe(Fields& fields) {
    errand_.describe(fields);
    Effect::describe(fields);
}

void AcceptErrand::takeHold(const Occasion& occasion) const {
    if (auto* scenario = occasion.playground.agency().find<Scenario>();
        scenario != nullptr && hasBothParties(occasion))
        scenario->accept(*occasion.source, *occasion.target);
}

void Recruit::takeHold(const Occasion& occasion) const {
    if (hasBothParties(occasion)) joinCompany(*occasion.source, *occasion.target);
}

void Dismiss::takeHold(const Occasion& occasion) const {
    if (Sprite* source = sourceIfThere(occasion)) leaveCompany(*source);
}

void Become::takeHold(const Occasion& occasion) const {
    Sprite* source = sourceIfThere(occasion);
    if (source == nullptr) return;
    Sprite* holder = Inventory::holderOf(*source);
    const bool wasHero = source == occasion.playground.hero();
    Sprite* successor = occasion.playground.trySpawn(id_, source->place());
    source->remove();
    if (successor == nullptr) return;
    successor->setHeading(source->heading());
    if (holder != nullptr) story::handTo(*successor, *holder);
    if (wasHero) occasion.playground.setHero(*successor);
}

void Become::describe(Fields& fields) {
    fields("template", id_);
    Effect::describe(fields);
}

void Vanish::takeHold(const Occasion& occasion) const {
    if (Sprite* source = sourceIfThere(occasion)) source->remove();
}

void OpenDoor::takeHold(const Occasion& occasion) const {
    auto* door = Handle(occasion.source).find<SwingDoor>();
    if (door == nullptr) return;
    occasion.source->agency().remove<Lock>();
    door->setLocked(false);
    door->setOpen(true);
}

void Bestow::takeHold(const Occasion& occasion) const {
    Sprite* source = sourceIfThere(occasion);
    if (source == nullptr || !component_) return;
    std::unique_ptr<Component> copy = copyOf(*component_, occasion.playground.types());
    // Or it would end with the conversation that this has interrupted.
    if (detail::isKindOf<Task>(*copy)) source->agency().remove<Attending>();
    source->agency().adopt(std::move(copy));
}

void Bestow::describe(Fields& fields) {
    if (fields.inContent() ? fields.format().authoring()->whole()
                           : fields.format().takes("component"))
        fields.value(component_);
    if (!fields.inContent()) Effect::describe(fields);
}

void Upon::takeHold(const Occasion& occasion) const {
    Occasion theirs = occasion;
    theirs.source = kind_.empty() ? occasion.target
                                  : occasion.playground.space().nearest(
                                        occasion.place, 4 * maxCoordinate, [&](const Sprite& each) {
                                            return story::isOfKind(each, kind_);
                                        });
    if (theirs.source == nullptr) return;
    theirs.place = theirs.source->place();
    effects_.apply(theirs);
}

void Upon::describe(Fields& fields) {
    fields("do", effects_);
    fields("kind", kind_);
    Effect::describe(fields);
}

void EndGame::takeHold(const Occasion& occasion) const {
    Ending::of(occasion.playground).conclude(verdict_);
}

void EndGame::describe(Fields& fields) {
    verdict_.describe(fields);
    Effect::describe(fields);
}

}  // namespace errant
