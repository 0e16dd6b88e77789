#include <errant/behavior/destination.hpp>
#include <errant/content/traits.hpp>
#include <errant/senses/sight.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/notable.hpp>
#include <errant/story/target.hpp>
#include "story/common.hpp"

namespace errant {

Target::Target(Sprite& sprite)
    : sprite_(sprite), subjectId_(sprite.id()), label_(Labeled::keyOf(sprite)) {
    if (sprite.stage() == nullptr) throw Error("the target of a goal must be in a playground");
}

Target Target::inRole(std::string role) {
    Target target;
    target.role_ = std::move(role);
    return target;
}

std::string Target::inWords() const {
    if (label().empty()) return "something";
    return label().front() >= 'A' && label().front() <= 'Z' ? label() : "the " + label();
}

bool Target::fits(const Sprite& sprite) const {
    return isOne() ? sprite_.get() == &sprite : !kind_.empty() && story::isOfKind(sprite, kind_);
}

bool Target::fits(const Playground& playground, const Fact& whereabouts) const {
    return isOne()
               ? whereabouts.subjectId == subjectId_
               : whereabouts.isWhereabouts() && Almanac::isAbout(playground, whereabouts, kind_);
}

std::optional<Target::Lead> Target::leadFor(const Sprite& agent,
                                            const SpriteFilter& accepts) const {
    constexpr double farthestSeen = 30;
    const Playground& playground = agent.playground();
    const auto isRuledOut = [&](const Sprite& each) {
        return each.isWithin(agent) || (!isOne() && accepts && !accepts(each));
    };
    const auto isSeen = [&](const Sprite& each) {
        if (!fits(each) || isRuledOut(each)) return false;
        const Sprite& bearer = story::bearerOf(each);
        return agent.isWithin(bearer) || Sight::sees(agent, bearer);
    };
    // By reference, as a copy would be too large for a filter to hold without the heap.
    Sprite* seen = isOne()
                       ? sprite_.get()
                       : playground.space().nearest(agent.place(), farthestSeen, std::cref(isSeen));
    if (seen != nullptr && isSeen(*seen)) return Lead{seen->place(), seen};

    const auto* intel = agent.agency().find<Intel>();
    if (const std::optional<Vec2> truth = Destination(sprite_).point(); intel == nullptr && truth)
        return Lead{*truth};
    const std::vector<Fact> truths =
        intel == nullptr ? Almanac::survey(playground) : std::vector<Fact>();
    std::optional<Lead> best;
    for (const Fact& fact : intel != nullptr ? intel->facts() : truths) {
        if (!fact.place || !fits(playground, fact) || (fact.subject && isRuledOut(*fact.subject)))
            continue;
        if (!best || fact.place->distanceTo(agent.place()) < best->place.distanceTo(agent.place()))
            best = Lead{*fact.place};
    }
    return best;
}

void Target::cast(const Fact& whereabouts) {
    sprite_ = whereabouts.subject;
    subjectId_ = whereabouts.subjectId;
    const auto label = whereabouts.text.labels.find("subject");
    label_ = label != whereabouts.text.labels.end() ? label->second : whereabouts.topic;
}

void Target::describe(Fields& fields) {
    fields("kind", kind_);
    fields("role", role_);
    fields("label", label_);
    fields.internal("sprite", sprite_);
    fields.internal("subjectId", subjectId_);
}

}  // namespace errant
