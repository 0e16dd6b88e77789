#include <errant/playground/playground.hpp>
#include <errant/playground/task_diary.hpp>

namespace errant {
namespace {

// What fits in an entry.
constexpr Tick latestTick = (Tick{1} << 62U) - 1;

}  // namespace

bool TaskDiary::isKeptFor(const Sprite& sprite) {
    return sprite.playground_ != nullptr && sprite.playground_->keepsDiaries();
}

void TaskDiary::note(Sprite& sprite, std::string text) {
    note(sprite, std::make_shared<const std::string>(std::move(text)), false);
}

void TaskDiary::note(Sprite& sprite, Text text, bool isRoutine) {
    if (!isKeptFor(sprite) || !text) return;
    if (!sprite.diary_) sprite.diary_ = std::make_unique<TaskDiary>();
    TaskDiary& diary = *sprite.diary_;
    const std::span kept(diary.entries_.data(), diary.count_);
    const auto routine = [](const Entry& each) {
        return each.isRoutine;
    };
    auto oldest = kept.size() == mostEntries ? kept.begin() : kept.end();
    if (isRoutine && std::cmp_greater_equal(std::ranges::count_if(kept, routine), mostRoutine))
        oldest = std::ranges::find_if(kept, routine);
    if (oldest != kept.end()) {
        std::move(oldest + 1, kept.end(), oldest);
        --diary.count_;
    }
    Entry& entry = diary.entries_.at(diary.count_++);
    entry.at = sprite.playground_->now() & latestTick;
    entry.isRoutine = isRoutine;
    entry.text = std::move(text);
}

std::span<const TaskDiary::Entry> TaskDiary::of(const Sprite& sprite) {
    if (!sprite.diary_) return {};
    return {sprite.diary_->entries_.data(), sprite.diary_->count_};
}

void TaskDiary::Entry::describe(Fields& fields) {
    if (Tick tick = at; fields("tick", tick)) at = tick & latestTick;
    std::string words = text && !fields.loading() ? *text : std::string();
    fields("text", words);
    if (fields.loading()) text = std::make_shared<const std::string>(std::move(words));
    if (bool routine = isRoutine; fields("routine", routine)) isRoutine = routine;
}

void TaskDiary::describeValue(Fields& fields) {
    const std::size_t count = fields.format().beginList(count_);
    if (count > mostEntries) throw Error("a diary has too many entries");
    for (count_ = 0; count_ < count; ++count_) fields.value(entries_.at(count_));
    fields.format().endList();
}

}  // namespace errant
