#include "behavior/diary_notes.hpp"

#include <errant/behavior/activities.hpp>
#include <errant/behavior/quest.hpp>

#include <fmt/core.h>

namespace errant {

namespace {

void announceEndOf(const Task& task) {
    if (typeid(task) != typeid(Idle)) task.agency().emit(TaskEnded{task});
}

}  // namespace

Task* Task::heldAt(const Agency& agency, Level level) {
    const std::array<Task*, 3> held{agency.find<Activity>(), agency.find<Mission>(),
                                    agency.find<Quest>()};
    Task* task = held.at(static_cast<std::size_t>(level));
    // One that is delegated is another sprite's to end.
    return task != nullptr && &task->agency() == &agency ? task : nullptr;
}

std::unique_ptr<Task> Task::takeAt(Agency& agency, Level level) {
    if (level == Level::activity) return agency.take<Activity>();
    if (level == Level::mission) return agency.take<Mission>();
    return agency.take<Quest>();
}

const Task::Extras& Task::extras() const {
    static const Extras none;
    return extras_ ? *extras_ : none;
}

Task::Extras& Task::writableExtras() {
    if (!extras_) extras_ = std::make_unique<Extras>();
    return *extras_;
}

std::vector<std::unique_ptr<Task>> Task::takeSuspended() {
    return extras_ ? std::exchange(extras_->suspended, {}) : std::vector<std::unique_ptr<Task>>();
}

const Task* Task::giver() const {
    if (!given_ || !isInstalled() || level() == Level::quest) return nullptr;
    return heldAt(agency(), level() == Level::activity ? Level::mission : Level::quest);
}

void Task::setReason(std::string reason) {
    if (isInstalled() && reason != extras().reason) behavior::noteReason(*this, reason);
    writableExtras().reason = std::move(reason);
}

std::string Task::why() const {
    if (!extras().reason.empty()) return extras().reason;
    const Task* above = giver();
    return above != nullptr ? "it is " + above->doing() : "that is its task";
}

std::string Task::explain() const { return fmt::format("It is {}, because {}.", doing(), why()); }

std::vector<Task*> Task::suspended() const {
    std::vector<Task*> tasks;
    tasks.reserve(extras().suspended.size());
    for (const std::unique_ptr<Task>& task : extras().suspended) tasks.push_back(task.get());
    return tasks;
}

Task* Task::suspendedPeer() const {
    return !extras().suspended.empty() && extras().suspended.front()->level() == level()
               ? extras().suspended.front().get()
               : nullptr;
}

void Task::fail(std::string reason) {
    if (isInstalled() && status_ == TaskStatus::running)
        writableExtras().failure = std::move(reason);
    finish(TaskStatus::failed);
}

void Task::finish(TaskStatus status) {
    if (!isInstalled() || status_ != TaskStatus::running) return;
    const Deferral deferral;
    status_ = status;
    agency().retire(takeAt(agency(), level()));
}

void Task::interruptWith(Agency& agency, std::unique_ptr<Task> task) {
    int depth = 0;
    for (const Task* each = heldAt(agency, task->level()); each != nullptr;
         each = each->suspendedPeer())
        ++depth;
    if (depth > maxInterruptions) {
        throw Error(fmt::format("cannot interrupt a sprite that is already {} interruptions deep",
                                maxInterruptions));
    }
    const Deferral deferral;
    for (const Level level : {Level::quest, Level::mission, Level::activity}) {
        Task* held = level <= task->level() ? heldAt(agency, level) : nullptr;
        if (held == nullptr) continue;
        held->status_ = TaskStatus::interrupted;
        task->writableExtras().suspended.push_back(takeAt(agency, level));
    }
    agency.adopt(std::move(task));
}

void Task::installed() {
    const bool resumes = std::exchange(status_, TaskStatus::running) == TaskStatus::interrupted;
    behavior::noteBeginning(*this, giver(), resumes);
    if (extras_ && !resumes) behavior::noteReason(*this, extras_->reason);
    if (resumes) {
        resumed();
    } else {
        begin();
    }
}

void Task::uninstalled(Component* successor) {
    if (status_ == TaskStatus::interrupted) {
        interrupted();
        return;
    }
    if (status_ == TaskStatus::running) status_ = TaskStatus::discarded;
    behavior::noteEnd(*this, successor);
    endGiven();
    ended();
    announceEndOf(*this);

    // Whatever takes its place also takes over the promise to resume.
    if (Task* heir =
            successor != nullptr ? dynamic_cast<Task*>(successor) : heldAt(agency(), level());
        heir != nullptr && heir->extras().suspended.empty()) {
        if (extras_) heir->writableExtras().suspended = takeSuspended();
    } else if (heir != nullptr || successor != nullptr) {
        dropSuspended();
    } else if (!extras().suspended.empty()) {
        resumeSuspended();
    } else {
        handOver();
    }
}

void Task::resumeSuspended() {
    Agency& own = agency();
    for (std::unique_ptr<Task>& task : takeSuspended()) own.adopt(std::move(task));
    ensureActivity(own);
    if (Task* mission = heldAt(own, Level::mission); mission != nullptr && mission->orphaned_)
        mission->discard();
}

void Task::dropSuspended() {
    for (std::unique_ptr<Task>& task : takeSuspended()) {
        Task& dropped = *task;
        agency().retire(std::move(task));
        shareAgencyWith(dropped);  // After a load it has never been installed.
        dropped.dropSuspended();
        dropped.status_ = TaskStatus::discarded;
        dropped.ended();
        announceEndOf(dropped);
    }
}

void Task::dropActivity(Agency& agency) {
    Task* activity = heldAt(agency, Level::activity);
    if (activity == nullptr) return;
    const Deferral deferral;
    activity->dropSuspended();
    activity->orphaned_ = true;
    activity->discard();
}

void Task::ensureActivity(Agency& agency) {
    if (agency.find<Activity>() == nullptr) agency.install<Idle>();
}

void Task::describe(Fields& fields) {
    if (isInstalled()) fields.note("explanation", [&] { return explain(); });
    fields.internal("status", status_);
    fields.internal("given", given_);
    fields.internal("orphaned", orphaned_);
    if (std::string reason = extras().reason;
        fields.minor("reason", reason) && reason != extras().reason)
        setReason(std::move(reason));
    std::vector<std::unique_ptr<Task>> none;
    auto& tasks = extras_ ? extras_->suspended : none;
    if (fields.internal("suspended", tasks) && std::count(tasks.begin(), tasks.end(), nullptr) > 0)
        throw Error("a task is null");
    if (!none.empty()) writableExtras().suspended = std::move(none);
}

}  // namespace errant
