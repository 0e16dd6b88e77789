#pragma once

#include <errant/behavior/task.hpp>

namespace errant::behavior {

// What tasks write in their sprite's `TaskDiary`.

/// `giver` is the task that it serves, if any.
void noteBeginning(const Task& task, const Task* giver, bool isResumed);
void noteEnd(const Task& task, const Component* successor);
void noteReason(const Task& task, const std::string& reason);

}  // namespace errant::behavior
