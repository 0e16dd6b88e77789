#include <errant/combat/chronicle.hpp>
#include <errant/content/traits.hpp>
#include <errant/senses/sight.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/notable.hpp>
#include <errant/story/remark.hpp>
#include "story/common.hpp"

namespace errant {
namespace {

constexpr Tick ticksBetweenLooks = 30;

void tellPlayerOf(const Fact& fact, Playground& playground) {
    if (fact.text.empty() || (fact.isWhereabouts() && fact.value == 0)) return;
    const auto label = fact.text.labels.find("subject");
    const bool isPlace = fact.isWhereabouts() && label != fact.text.labels.end();
    Chronicle::tell(playground,
                    {.text = isPlace ? "Whereabouts learnt: {detail}." : "You learn: {detail}",
                     .detail = isPlace ? label->second : fact.text.key,
                     .tone = News::Tone::notable});
    playground.cue({"learn"});
}

}  // namespace

const Fact* Intel::find(std::string_view topic) const {
    const auto found = std::ranges::find_if(
        facts(), [&](const Fact& each) { return Almanac::isAbout(playground(), each, topic); });
    return found != facts().end() ? &*found : nullptr;
}

std::size_t Intel::indexOf(const Fact& like) const {
    if (!like.isWhereabouts())
        return static_cast<std::size_t>(
            std::ranges::find_if(facts(), [&](const Fact& each) { return each.isSameAs(like); }) -
            facts().begin());
    for (; indexed_ < facts().size(); ++indexed_)
        bySubject_.try_emplace(facts()[indexed_].subjectId, indexed_);
    const auto found = bySubject_.find(like.subjectId);
    return found != bySubject_.end() ? found->second : facts().size();
}

const Fact* Intel::about(const Handle<Sprite>& subject) const {
    const std::size_t index =
        subject.isGone() ? facts().size() : indexOf({.subjectId = story::idOf(subject)});
    return index < facts().size() ? &facts()[index] : nullptr;
}

bool Intel::wouldLearn(const Fact& fact) const {
    const std::size_t index = indexOf(fact);
    if (index == facts().size()) return !fact.isWhereabouts() || fact.place;
    return !facts()[index].place && fact.place && fact.at > facts()[index].at;
}

const Fact* Intel::rumourFor(const Sprite& other) const {
    const auto* theirs = other.agency().find<Intel>();
    const auto found = std::ranges::find_if(facts(), [&](const Fact& each) {
        const bool isNews = each.isWhereabouts()
                                ? each.value > 0 && each.place && each.subject.get() != &other
                                : !each.text.empty();
        return isNews && !each.isSecret && (theirs == nullptr || theirs->wouldLearn(each));
    });
    return found != facts().end() ? &*found : nullptr;
}

const Fact* Intel::latest() const { return latest_ < facts().size() ? &facts()[latest_] : nullptr; }

// NOLINTNEXTLINE(performance-unnecessary-value-param): a listener may change the original
bool Intel::learn(Fact fact) {
    std::vector<Fact>& all = options_.facts;
    const bool isNew = wouldLearn(fact);
    const std::size_t index = indexOf(fact);
    if (index == all.size()) {
        if (!isNew) return false;
        all.push_back(fact);
    } else if (fact.isWhereabouts() && fact.at >= all[index].at) {
        all[index] = fact;
    }
    latest_ = index;
    if (!isNew || sprite().stage() == nullptr) return isNew;
    if (&sprite() == playground().hero()) tellPlayerOf(fact, playground());
    agency().emit(Learnt{fact});
    return true;
}

void Intel::learnOf(const Handle<Sprite>& subject) {
    if (std::optional<Fact> fact = Almanac::whereaboutsOf(playground(), subject))
        learn(*std::move(fact));
}

void Intel::lookAbout() {
    constexpr double surely = 3;
    Sprite& own = sprite();
    const Tick now = playground().now();
    // What it only keeps an eye on is not its latest news.
    const std::size_t latest = latest_;
    for (Sprite* other : playground().space().around(
             Rect::around(own.place(), std::min(24.0, Sight::optionsOf(own).range)))) {
        if (other == &own || other->agency().find<Notable>() == nullptr) continue;
        const Sprite& bearer = story::bearerOf(*other);
        if (&bearer != &own && !Sight::sees(own, bearer)) continue;
        const std::size_t index = indexOf({.subjectId = other->id()});
        if (index == facts().size() || !facts()[index].place) {
            learnOf(*other);
        } else {
            options_.facts[index].place = other->place();
            options_.facts[index].at = now;
        }
    }
    latest_ = latest;
    for (Fact& fact : options_.facts) {
        if (!fact.place || fact.at == now || fact.place->distanceTo(own.place()) > surely ||
            (fact.subject && fact.subject->place().distanceTo(*fact.place) < 2 * surely) ||
            (fact.subject.isSuspended() && Destination(fact.subject).point() == fact.place))
            continue;
        fact.place.reset();
        fact.at = now;
    }
}

void Intel::gossip() {
    Sprite& own = sprite();
    if (agency().find<Attending>() != nullptr || agency().find<Remark>() != nullptr) return;
    for (Sprite* other : playground().space().inRadius(own.place(), gossipRange)) {
        auto* theirs = other->agency().find<Intel>();
        if (theirs == nullptr || other == &own || other == playground().hero() ||
            Factions::areFoes(own, *other))
            continue;
        const Fact* rumour = rumourFor(*other);
        if (rumour == nullptr) continue;
        const Fact fact = *rumour;
        agency().install<Remark>(fact.text, fact.place);
        theirs->learn(fact);
        if (const Sprite* hero = playground().hero();
            hero != nullptr && hero->place().distanceTo(own.place()) <= earshot) {
            if (auto* overhearing = hero->agency().find<Intel>()) overhearing->learn(fact);
        }
        return;
    }
}

void Intel::step(Seconds /*dt*/) {
    nap(story::pauseUntilTurn(sprite(), ticksBetweenLooks));
    for (const TemplateId& kind : std::exchange(options_.knowsOf, {})) {
        for (Fact& fact : Almanac::survey(playground(), kind)) learn(std::move(fact));
    }
    lookAbout();
    if (options_.gossipsEvery > Seconds() &&
        random().chance(toSeconds(ticksBetweenLooks) / options_.gossipsEvery))
        gossip();
}

void Intel::describe(Fields& fields) {
    if (fields("facts", options_.facts)) {
        bySubject_.clear();
        indexed_ = 0;
    }
    fields("knowsOf", options_.knowsOf);
    fields("gossipsEvery", options_.gossipsEvery, {.least = 0, .most = 1e6});
    fields.internal("latest", latest_);
}

}  // namespace errant
