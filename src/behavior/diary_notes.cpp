#include "behavior/diary_notes.hpp"

#include <errant/behavior/activities.hpp>
#include <errant/core/types.hpp>
#include <errant/playground/task_diary.hpp>

#include <map>

namespace errant::behavior {
namespace {

// "go to" for `errant::GoTo`.
const std::string& wordsForClass(const std::type_info& type) {
    static thread_local std::map<const std::type_info*, std::string> known;
    const auto [entry, isNew] = known.try_emplace(&type);
    if (!isNew) return entry->second;
    const std::string name = cppName(type);
    for (const char letter : name.substr(name.rfind(':', name.find('<')) + 1)) {
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        if (isCapital && !entry->second.empty()) entry->second += ' ';
        entry->second += isCapital ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return entry->second;
}

// An army changes its activities hundreds of times a tick, so these are put into words once.
const TaskDiary::Text& routineText(const Task& task, const Task* giver) {
    using Key = std::pair<const std::type_info*, const std::type_info*>;
    static thread_local std::map<Key, TaskDiary::Text> known;
    TaskDiary::Text& text = known[{&typeid(task), giver != nullptr ? &typeid(*giver) : nullptr}];
    if (!text) {
        text = std::make_shared<const std::string>(
            wordsForClass(typeid(task)) + " began" +
            (giver != nullptr ? ", as part of " + wordsForClass(typeid(*giver)) : ""));
    }
    return text;
}

// Keeping a diary must not change the game, even if a task cannot yet say what it is doing.
std::string doingOf(const Task& task) {
    try {
        return task.doing();
    } catch (...) {
        return wordsForClass(typeid(task));
    }
}

bool isActivity(const Task& task) { return task.phase() == StepPhase::act; }

Sprite* diaristOf(const Task& task) {
    auto* host = task.agency().host<AgencyHost>();
    auto* sprite = host->isMarked() ? static_cast<Sprite*>(host) : nullptr;
    return sprite != nullptr && TaskDiary::isKeptFor(*sprite) && &typeid(task) != &typeid(Idle)
               ? sprite
               : nullptr;
}

}  // namespace

void noteBeginning(const Task& task, const Task* giver, bool isResumed) {
    Sprite* sprite = diaristOf(task);
    if (sprite == nullptr || (isResumed && isActivity(task))) return;
    if (isActivity(task)) return TaskDiary::note(*sprite, routineText(task, giver), true);
    std::string text =
        wordsForClass(typeid(task)) + (isResumed ? " resumed: " : " began: ") + doingOf(task);
    if (giver != nullptr) text += ", because it is " + doingOf(*giver);
    if (const std::vector<Task*> aside = task.suspended(); !aside.empty() && !isResumed) {
        const Task& interrupted = *aside.front();
        text += ", which interrupts " + wordsForClass(typeid(interrupted));
    }
    TaskDiary::note(*sprite, std::move(text));
}

void noteEnd(const Task& task, const Component* successor) {
    if (isActivity(task) && task.status() != TaskStatus::failed) return;
    Sprite* sprite = diaristOf(task);
    if (sprite == nullptr) return;
    std::string text = wordsForClass(typeid(task));
    if (task.status() == TaskStatus::failed) {
        text += " gave up: " + task.failure();
    } else if (task.status() == TaskStatus::succeeded) {
        text += " succeeded";
    } else {
        text += successor != nullptr ? " was replaced by " + wordsForClass(typeid(*successor))
                                     : " was dropped";
    }
    TaskDiary::note(*sprite, std::move(text));
}

void noteReason(const Task& task, const std::string& reason) {
    if (Sprite* sprite = reason.empty() ? nullptr : diaristOf(task))
        TaskDiary::note(*sprite, wordsForClass(typeid(task)) + ": because " + reason);
}

}  // namespace errant::behavior
