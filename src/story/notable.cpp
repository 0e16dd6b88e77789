#include "story/common.hpp"

#include <errant/behavior/destination.hpp>
#include <errant/content/traits.hpp>
#include <errant/story/notable.hpp>

namespace errant {

void Notable::onAdded(const JustAdded& /*signal*/) {
    setAsleep(true);
    if (std::exchange(isListed_, true)) return;
    Sprite& own = sprite();
    auto& almanac = playground().agency().ensure<Almanac>();
    const std::string kind(own.templateId().empty() ? own.name() : own.templateId());
    almanac.entries_.insert_or_assign(
        own.id(), Fact{.topic = kind.empty() ? Labeled::keyOf(own) : kind,
                       .text = {options_.text.key, {{"subject", Labeled::keyOf(own)}}},
                       .value = options_.value,
                       .isSecret = options_.isSecret,
                       .subject = own,
                       .subjectId = own.id()});
    if (almanac.entries_.size() < 2 * almanac.entriesAfterSweep_) return;
    std::erase_if(almanac.entries_, [](const auto& each) { return each.second.subject.isGone(); });
    almanac.entriesAfterSweep_ = almanac.entries_.size();
}

void Notable::describe(Fields& fields) {
    fields("value", options_.value, {.least = 0, .most = 1e9});
    fields("secret", options_.isSecret);
    fields("text", options_.text);
    if (fields.inContent()) options_.text.allowOnly(fields, {"subject", "where"});
    fields.internal("isListed", isListed_);
}

std::optional<Fact> Almanac::asItStands(const Fact& entry) const {
    if (entry.subject.isGone()) return std::nullopt;
    Fact fact = entry;
    fact.place = Destination(entry.subject).point();
    fact.at = playground().now();
    return fact;
}

bool Almanac::isAbout(const Playground& playground, const Fact& fact, std::string_view kind) {
    return fact.topic == kind || (fact.isWhereabouts() && playground.content() &&
                                  playground.content()->isA(fact.topic, kind));
}

std::vector<Fact> Almanac::survey(const Playground& playground, std::string_view kind) {
    std::vector<Fact> all;
    const auto* almanac = playground.agency().find<Almanac>();
    if (almanac == nullptr) return all;
    for (const auto& [id, entry] : almanac->entries_) {
        if (!kind.empty() && !isAbout(playground, entry, kind)) continue;
        if (std::optional<Fact> fact = almanac->asItStands(entry)) all.push_back(*std::move(fact));
    }
    return all;
}

std::optional<Fact> Almanac::whereaboutsOf(const Playground& playground,
                                           const Handle<Sprite>& subject) {
    const auto* almanac = playground.agency().find<Almanac>();
    if (almanac == nullptr) return std::nullopt;
    const auto found = almanac->entries_.find(story::idOf(subject));
    return found != almanac->entries_.end() ? almanac->asItStands(found->second) : std::nullopt;
}

void Almanac::describe(Fields& fields) {
    fields.internal("entries", entries_);
    fields.internal("entriesAfterSweep", entriesAfterSweep_);
}

}  // namespace errant
