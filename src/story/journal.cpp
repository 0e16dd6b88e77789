#include <errant/combat/chronicle.hpp>
#include <errant/core/state.hpp>
#include <errant/story/journal.hpp>
#include <errant/story/story_goal.hpp>
#include "story/common.hpp"
#include "story/occasion.hpp"

namespace errant {

Errand Errand::copy(const TypeRegistry& types) const {
    return {name,  title,  brief, goal ? copyOf(*goal, types) : nullptr, reward, penalty,
            giver, status, notes};
}

void Errand::describe(Fields& fields) {
    fields.term("name", name, "quest", true);
    fields("title", title);
    fields("brief", brief);
    fields("goal", goal);
    fields("do", reward);
    fields("otherwise", penalty);
    fields.require(!name.empty() && goal != nullptr, R"(a quest needs a "name" and a "goal")");
    fields.internal("giver", giver);
    fields.internal("status", status);
    fields.internal("notes", notes);
}

const Errand* Journal::find(std::string_view name) const {
    const auto found = std::ranges::find(errands_, name, &Errand::name);
    return found != errands_.end() ? &*found : nullptr;
}

Errand* Journal::find(std::string_view name) {
    return const_cast<Errand*>(std::as_const(*this).find(name));
}

void Journal::announce(std::string_view text, const Errand& errand, std::string_view cue) const {
    if (sprite().stage() == nullptr || &sprite() != playground().hero()) return;
    const News::Tone otherwise =
        errand.status == Errand::Status::done ? News::Tone::good : News::Tone::notable;
    Chronicle::tell(playground(), {.text = text,
                                   .detail = errand.heading(),
                                   .tone = errand.status == Errand::Status::failed ? News::Tone::bad
                                                                                   : otherwise});
    playground().cue({cue});
}

bool Journal::add(Errand errand) {
    if (!errand.goal) throw Error("the quest \"" + errand.name + "\" has no goal");
    if (find(errand.name) != nullptr) return false;
    announce("New quest: {detail}.", errands_.emplace_back(std::move(errand)), "quest");
    return true;
}

void Journal::note(std::string_view name, Sentence words) {
    Errand* errand = find(name);
    if (errand == nullptr || errand->status != Errand::Status::open) return;
    errand->notes.push_back(std::move(words));
    announce("News in your journal: {detail}.", *errand, "quest");
}

void Journal::end(std::string_view name, Errand::Status status) {
    Errand* errand = find(name);
    if (errand == nullptr || errand->status != Errand::Status::open ||
        status == Errand::Status::open)
        return;
    const Deferral deferral;
    const bool isDone = status == Errand::Status::done;
    errand->status = status;
    if (errand->goal) StoryGoal::windUp(*errand->goal, sprite());
    announce(isDone ? "Quest done: {detail}." : "Quest failed: {detail}.", *errand,
             isDone ? "quest done" : "quest failed");
    (isDone ? errand->reward : errand->penalty).apply(story::occasionOf(errand->giver, sprite()));
    agency().emit(ErrandEnded{sprite(), *errand});
    playground().agency().emit(ErrandEnded{sprite(), *errand});
}

void Journal::step(Seconds /*dt*/) {
    nap(story::pauseUntilTurn(sprite(), 10));
    // NOLINTNEXTLINE(modernize-loop-convert): a reward may begin another quest
    for (std::size_t i = 0; i < errands_.size() && !sprite().isRemoved(); ++i) {
        Errand& errand = errands_[i];
        if (errand.status != Errand::Status::open || !errand.goal) continue;
        errand.goal->review(sprite());
        if (errand.goal->outlook(sprite()) == QuestGoal::Outlook::open) continue;
        if (errand.goal->outlook(sprite()) == QuestGoal::Outlook::impossible)
            playground().agency().emit(ErrandInDoubt{sprite(), errand});
        if (const auto outlook = errand.goal->outlook(sprite());
            outlook != QuestGoal::Outlook::open)
            end(errand.name,
                outlook == QuestGoal::Outlook::met ? Errand::Status::done : Errand::Status::failed);
    }
}

void Journal::describe(Fields& fields) { fields.repeating("errands", errands_, "name"); }

const Errand* Questing::chooseErrand() const {
    const auto* journal = agency().find<Journal>();
    if (journal == nullptr) return nullptr;
    const auto& all = journal->errands();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Errand& each = all[(from_ + i) % all.size()];
        if (each.status == Errand::Status::open && each.goal) return &each;
    }
    return nullptr;
}

void Questing::attached() { agency().listen<&Questing::onEnd>(*this); }

void Questing::onEnd(const TaskEnded& end) {
    const Errand* errand = chooseErrand();
    if (errand == nullptr || !end.task.isGiven() || end.task.status() != TaskStatus::failed ||
        dynamic_cast<const Mission*>(&end.task) == nullptr)
        return;
    const auto& all = agency().get<Journal>().errands();
    from_ = static_cast<std::size_t>(std::ranges::find(all, errand->name, &Errand::name) -
                                     all.begin()) +
            1;
}

void Questing::describe(Fields& fields) {
    Quest::describe(fields);
    fields.internal("from", from_);
}

void Questing::next() {
    const Errand* errand = chooseErrand();
    if (errand == nullptr) return succeed();
    errand->goal->review(sprite());
    // If it is not, its journal is about to end it.
    if (errand->goal->outlook(sprite()) == QuestGoal::Outlook::open) errand->goal->pursue(*this);
}

std::string Questing::doing() const {
    const Errand* errand = isInstalled() ? chooseErrand() : nullptr;
    return errand != nullptr ? errand->goal->doing() : Quest::doing();
}

}  // namespace errant
