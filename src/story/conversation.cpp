#include <errant/behavior/activities.hpp>
#include <errant/combat/missions.hpp>
#include <errant/content/traits.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/playground/factions.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/remark.hpp>
#include <errant/story/scenario.hpp>
#include <errant/story/trade.hpp>
#include <errant/turns/pastime.hpp>
#include "story/occasion.hpp"

namespace errant {

Conversation& Conversation::open(Sprite& listener, Sprite& speaker) {
    auto& talk = listener.agency().install<Conversation>();
    talk.partner_ = speaker;
    talk.partnerLabel_ = Labeled::keyOf(speaker);
    talk.place_ = speaker.place();
    Agency& theirs = speaker.agency();
    theirs.remove<Remark>();
    if (theirs.find<Activity>() != nullptr && theirs.find<Attending>() == nullptr &&
        theirs.find<Pastime>() == nullptr && &speaker != speaker.playground().hero())
        interrupt<Attending>(speaker, listener);
    listener.playground().cue({"talk", &speaker});
    return talk;
}

void Conversation::begin(Sprite& listener, Sprite& speaker) {
    const auto* dialogue = speaker.agency().find<Dialogue>();
    if (dialogue == nullptr ||
        dialogue->firstOpen(dialogue->start_, story::occasionOf(speaker, listener)) == nullptr)
        return;
    const Deferral deferral;
    open(listener, speaker).goTo(dialogue, dialogue->start_);
}

void Conversation::trade(Sprite& customer, Sprite& merchant) {
    if (merchant.agency().find<Merchant>() == nullptr)
        throw Error("cannot trade with " + inWords(merchant) + ", which is no Merchant");
    auto* talk = customer.agency().find<Conversation>();
    (talk != nullptr && talk->partner() == &merchant ? *talk : open(customer, merchant))
        .isTrading_ = true;
}

void Conversation::goTo(const Dialogue* dialogue, const std::vector<std::string>& names) {
    const Occasion occasion = story::occasionOf(partner_, sprite());
    const auto* next = dialogue != nullptr ? dialogue->firstOpen(names, occasion) : nullptr;
    ++turn_;
    if (next == nullptr) {
        lineName_.clear();
        line_ = {};
        if (!isTrading_) agency().remove<Conversation>();
        return;
    }
    lineName_ = next->first;
    line_ = next->second;
    next->second.effects.apply(occasion);
    if (sprite().isRemoved()) return;
    isLastWord_ = isEstranged();
    errand_ = errandOnOffer();
}

bool Conversation::isEstranged() const {
    return !partner_ || partner_->isRemoved() || Factions::areFoes(sprite(), *partner_);
}

std::string Conversation::errandOnOffer() const {
    const auto* scenario = playground().agency().find<Scenario>();
    const Scenario::Thread* offer =
        scenario != nullptr && partner_ ? scenario->offerOf(*partner_) : nullptr;
    return offer != nullptr ? offer->name : std::string();
}

bool Conversation::isOvertaken() const {
    return (isEstranged() && !isLastWord_) ||
           (!isTrading_ && !errand_.empty() && errand_ != errandOnOffer());
}

std::vector<Conversation::Option> Conversation::options() const {
    const Occasion occasion = story::occasionOf(partner_, sprite());
    const auto* dialogue = partner_.find<Dialogue>();
    std::vector<Option> all;
    for (const Dialogue::Choice& choice : line_.choices) {
        if (isTrading_ || (choice.isOnce && dialogue != nullptr &&
                           dialogue->spent_.contains({lineName_, choice.text.key})))
            continue;
        const bool isOpen = choice.conditions.hold(occasion);
        if (isOpen || choice.teases) all.push_back({&choice, isOpen});
    }
    if (std::ranges::none_of(all, &Option::isOpen)) all.push_back({nullptr, true});
    return all;
}

std::string Conversation::fill(const Sentence& words) const {
    const Playground& own = playground();
    return words.inWords(own, [&](std::string_view blank) -> std::optional<std::string> {
        if (blank == "speaker") return Labeled::inSentence(own, partnerLabel_);
        if (blank == "listener") return Labeled::of(sprite());
        if (blank == "news") {
            const auto* intel = agency().find<Intel>();
            return intel != nullptr && intel->latest() != nullptr ? intel->latest()->inWords(own)
                                                                  : "";
        }
        const auto* scenario = own.agency().find<Scenario>();
        if (scenario == nullptr || (blank != "errand" && blank != "victory")) return std::nullopt;
        if (blank == "victory") return scenario->pitchOf(scenario->victory());
        return scenario->pitchOf(partner_ ? scenario->offerOf(*partner_) : nullptr);
    });
}

std::string Conversation::speaker() const { return Sentence(partnerLabel_).inWords(playground()); }

std::string Conversation::says() const { return fill(line_.says); }

std::vector<Conversation::Answer> Conversation::answers() const {
    const Sentence onward = line_.to.empty() || !partner_ ? "Leave" : "Go on";
    std::vector<Answer> all;
    for (const Option& each : options())
        all.push_back({fill(each.choice != nullptr ? each.choice->text : onward), each.isOpen});
    return all;
}

bool Conversation::answer(std::size_t index) {
    const std::vector<Option> all = options();
    if (index >= all.size() || !all[index].isOpen || isOvertaken()) return false;
    // Its effects may remove the speaker, whose lines must then last until the next is chosen.
    const Deferral deferral;
    auto* dialogue = partner_.find<Dialogue>();
    if (std::exchange(isTrading_, false)) {
        ++turn_;
        if (lineName_.empty()) agency().remove<Conversation>();
        return true;
    }
    const Dialogue::Choice choice =
        all[index].choice != nullptr ? *all[index].choice : Dialogue::Choice{.to = line_.to};
    if (choice.isOnce && dialogue != nullptr) dialogue->spent_.emplace(lineName_, choice.text.key);
    playground().cue({"answer"});
    choice.effects.apply(story::occasionOf(partner_, sprite()));
    if (isInstalled() && !sprite().isRemoved()) goTo(dialogue, choice.to);
    return true;
}

void Conversation::step(Seconds /*dt*/) {
    const Sprite& body = CollisionEngine::bodyOf(sprite());
    if (partner_) place_ = partner_->place();
    const double apart =
        partner_ ? Destination(partner_).distanceFrom(body) : place_.distanceTo(body.place()) - 1;
    if (apart > farthest || isOvertaken() || (isTrading_ && partner_.find<Merchant>() == nullptr))
        agency().remove<Conversation>();
}

void Conversation::onHurt(const Hurt& hurt) {
    if (hurt.damage.isBlow) agency().remove<Conversation>();
}

void Conversation::describe(Fields& fields) {
    fields.internal("partner", partner_);
    fields.internal("partnerLabel", partnerLabel_);
    fields.internal("place", place_);
    fields.internal("lineName", lineName_);
    fields.internal("line", line_);
    fields.internal("errand", errand_);
    fields.internal("isLastWord", isLastWord_);
    fields.internal("isTrading", isTrading_);
    fields.internal("turn", turn_);
}

void Attending::next() { start<Wait>(1h); }

void Attending::step(Seconds /*dt*/) {
    const auto* talk = listener_.find<Conversation>();
    if (talk == nullptr || talk->partner() != &sprite() || Factions::areFoes(sprite(), *listener_))
        return succeed();
    agency().ensure<DeepLoop>().face((listener_->place() - sprite().place()).angle());
}

void Attending::describe(Fields& fields) {
    Mission::describe(fields);
    fields.internal("listener", listener_);
}

void AnswerCommand::applyTo(Playground& /*playground*/) {
    auto* talk = listener_.find<Conversation>();
    if (talk == nullptr) return;
    if (!answer_) {
        listener_->agency().remove<Conversation>();
    } else if (talk->turn() == turn_) {
        talk->answer(*answer_);
    }
}

void AnswerCommand::describe(Fields& fields) {
    fields("listener", listener_);
    fields("turn", turn_);
    fields("answer", answer_);
}

}  // namespace errant
