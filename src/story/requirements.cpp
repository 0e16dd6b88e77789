#include <errant/playground/playground_component.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/requirements.hpp>
#include <errant/story/scenario.hpp>
#include <errant/story/trade.hpp>
#include "core/shared_objects.hpp"
#include "story/common.hpp"

namespace errant {
namespace {

// So that content may write `{"Unless": {"Knows": "x"}}`, with no field between.
void describeAsWhole(Fields& fields, Requirements& those) {
    if (fields.inContent() ? fields.format().authoring()->whole() : fields.format().takes("those"))
        fields.value(those);
}

}  // namespace

bool Requirements::hold(const Occasion& occasion) const {
    return std::ranges::all_of(all_, [&](const auto& each) { return each->holds(occasion); });
}

bool Requirements::anyHolds(const Occasion& occasion) const {
    return std::ranges::any_of(all_, [&](const auto& each) { return each->holds(occasion); });
}

void Requirements::describeValue(Fields& fields) { describeShared(fields, all_); }

void Unless::describe(Fields& fields) { describeAsWhole(fields, those_); }

void Either::describe(Fields& fields) { describeAsWhole(fields, those_); }

bool Holds::holds(const Occasion& occasion) const {
    return occasion.target != nullptr &&
           std::ssize(story::belongingsOfKind(*occasion.target, kind_)) >= count_;
}

void Holds::describe(Fields& fields) {
    fields("kind", kind_);
    fields("count", count_, story::itemCounts);
    fields.require(!kind_.empty(), R"(Holds needs a "kind")");
}

bool Knows::holds(const Occasion& occasion) const {
    const auto* intel = Handle(occasion.target).find<Intel>();
    return intel != nullptr && intel->find(topic_) != nullptr;
}

void Knows::describe(Fields& fields) {
    fields.term("topic", topic_, "fact", false);
    fields.require(!topic_.empty(), R"(Knows needs a "topic")");
}

bool CanPay::holds(const Occasion& occasion) const {
    return occasion.target != nullptr && Purse::coinsOf(*occasion.target) >= coins_;
}

void CanPay::describe(Fields& fields) { fields("coins", coins_, story::coinAmounts); }

bool IsLiked::holds(const Occasion& occasion) const {
    return occasion.source != nullptr && occasion.target != nullptr &&
           Attitude::of(*occasion.source, *occasion.target) >= least_ - 1e-9;
}

void IsLiked::describe(Fields& fields) { fields("least", least_, Attitude::range); }

bool QuestIs::holds(const Occasion& occasion) const {
    const auto* journal = Handle(occasion.target).find<Journal>();
    const Errand* errand = journal != nullptr ? journal->find(name_) : nullptr;
    return errand != nullptr && errand->status == status_;
}

void QuestIs::describe(Fields& fields) {
    fields.term("name", name_, "quest", false);
    fields("status", status_);
    fields.require(!name_.empty(), R"(QuestIs needs a "name")");
}

bool HasRumour::holds(const Occasion& occasion) const {
    const auto* intel = Handle(occasion.source).find<Intel>();
    return intel != nullptr && occasion.target != nullptr &&
           intel->rumourFor(*occasion.target) != nullptr;
}

bool HasErrand::holds(const Occasion& occasion) const {
    const auto* scenario = occasion.playground.agency().find<Scenario>();
    return scenario != nullptr && occasion.source != nullptr &&
           scenario->offerOf(*occasion.source) != nullptr;
}

bool InParty::holds(const Occasion& occasion) const {
    return std::ranges::contains(Retinue::membersIn(occasion.playground), occasion.source);
}

}  // namespace errant
