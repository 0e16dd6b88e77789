#include <errant/story/story_goal.hpp>

namespace errant {

std::vector<StoryGoal::Step> StoryGoal::stepsOf(const QuestGoal& goal, const Sprite& agent) {
    if (const auto* own = dynamic_cast<const StoryGoal*>(&goal)) return own->stepsFor(agent);
    return {{.text = goal.doing(), .outlook = goal.outlook(agent)}};
}

std::vector<Target*> StoryGoal::targetsOf(QuestGoal& goal) {
    auto* own = dynamic_cast<StoryGoal*>(&goal);
    return own != nullptr ? own->targets() : std::vector<Target*>();
}

std::vector<StoryGoal::Step> StoryGoal::stepsFor(const Sprite& agent) const {
    Step step = stepFor(agent);
    if (!text_.empty()) step.text.key = text_.key;
    step.outlook = outlook(agent);
    return {step};
}

StoryGoal::Step StoryGoal::stepAbout(std::string text, const Target& target, const Sprite& agent) {
    const std::optional<Target::Lead> lead = target.leadFor(agent);
    return {.text = {std::move(text), {{"it", target.label()}}},
            .place = lead ? std::optional(lead->place) : std::nullopt};
}

void StoryGoal::windUp(QuestGoal& goal, Sprite& agent) {
    if (auto* own = dynamic_cast<StoryGoal*>(&goal)) own->questEnded(agent);
}

void GoalGroup::questEnded(Sprite& agent) {
    for (const std::unique_ptr<QuestGoal>& each : goals_) windUp(*each, agent);
}

void GoalGroup::review(Sprite& agent) {
    if (rule_ != Rule::inOrder) {
        for (const std::unique_ptr<QuestGoal>& each : goals_) each->review(agent);
        return;
    }
    for (; at_ < goals_.size(); ++at_) {
        goals_[at_]->review(agent);
        if (goals_[at_]->outlook(agent) != Outlook::met) break;
    }
}

QuestGoal::Outlook GoalGroup::outlook(const Sprite& agent) const {
    const auto left =
        std::span(goals_).subspan(rule_ == Rule::inOrder ? std::min(at_, goals_.size()) : 0);
    const auto count = [&](Outlook wanted) {
        return static_cast<std::size_t>(std::ranges::count(
            left, wanted, [&](const auto& each) { return each->outlook(agent); }));
    };
    if (rule_ == Rule::any) {
        if (count(Outlook::met) > 0) return Outlook::met;
        return count(Outlook::open) > 0 ? Outlook::open : Outlook::impossible;
    }
    if (count(Outlook::impossible) > 0) return Outlook::impossible;
    const bool isMet = rule_ == Rule::inOrder ? left.empty() : count(Outlook::open) == 0;
    return isMet ? Outlook::met : Outlook::open;
}

void GoalGroup::pursue(Quest& quest) {
    const Sprite& agent = quest.sprite();
    std::optional<double> least;
    for (std::size_t i = 0; i < goals_.size() && rule_ != Rule::inOrder; ++i) {
        if (goals_[i]->outlook(agent) != Outlook::open) continue;
        const std::vector<Step> steps = stepsOf(*goals_[i], agent);
        const std::optional<Vec2> place = steps.empty() ? std::nullopt : steps.back().place;
        const double distance = place ? place->distanceTo(agent.place()) : 8 * maxCoordinate;
        if (least && distance >= *least) continue;
        least = distance;
        at_ = i;
    }
    if (at_ < goals_.size()) goals_[at_]->pursue(quest);
}

std::string GoalGroup::doing() const {
    return goals_.empty() ? "on a quest" : goals_[std::min(at_, goals_.size() - 1)]->doing();
}

std::vector<Target*> GoalGroup::targets() {
    std::vector<Target*> all;
    for (const std::unique_ptr<QuestGoal>& each : goals_) all.append_range(targetsOf(*each));
    return all;
}

StoryGoal::Step GoalGroup::stepFor(const Sprite& /*agent*/) const {
    return {.text = rule_ == Rule::any ? "Any one of these:" : ""};
}

std::vector<StoryGoal::Step> GoalGroup::stepsFor(const Sprite& agent) const {
    std::vector<Step> all = StoryGoal::stepsFor(agent);
    if (all.front().text.empty()) all.clear();
    for (std::size_t i = 0; i < goals_.size() && (rule_ != Rule::inOrder || i <= at_); ++i) {
        for (Step& step : stepsOf(*goals_[i], agent)) {
            if (rule_ == Rule::inOrder && i < at_) step.outlook = Outlook::met;
            all.push_back(std::move(step));
        }
    }
    return all;
}

void GoalGroup::describe(Fields& fields) {
    if (fields("goals", goals_)) std::erase(goals_, nullptr);
    fields.require(!goals_.empty(), "a group needs at least one goal");
    StoryGoal::describe(fields);
    fields.internal("at", at_);
}

}  // namespace errant
