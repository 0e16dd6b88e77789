#include "core/shared_objects.hpp"

#include <fmt/format.h>
#include <errant/combat/effect.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

namespace {

constexpr FieldRange effectChances{.least = 0, .most = 1};

}  // namespace

void Effect::apply(const Occasion& occasion) const {
    if (chance_ < 1 && !occasion.playground.random().chance(chance_)) return;
    Occasion now = occasion;
    if (now.target != nullptr && now.target->isRemoved()) now.target = nullptr;
    takeHold(now);
}

void Effect::setChance(double chance) {
    chance_ = effectChances.check(chance, "the chance of an effect");
}

void Effect::describe(Fields& fields) { fields("chance", chance_, effectChances); }

void Effects::apply(const Occasion& occasion) const {
    const Deferral deferral;
    for (const std::shared_ptr<Effect>& each : *effects_) each->apply(occasion);
}

std::string Effects::inWords() const {
    std::vector<std::string> all;
    all.reserve(effects_->size());
    for (const std::shared_ptr<Effect>& each : *effects_)
        all.push_back(each->chance() < 1
                          ? fmt::format("{} ({:.0f}%)", each->inWords(), 100 * each->chance())
                          : each->inWords());
    return fmt::format("{}", fmt::join(all, ", "));
}

void Effects::describeValue(Fields& fields) {
    List all = *effects_;
    describeShared(fields, all);
    if (fields.loading()) effects_ = std::move(all);
}

}  // namespace errant
