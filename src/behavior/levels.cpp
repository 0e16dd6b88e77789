// How activity, mission and quest hand over to each other.

#include <errant/behavior/guide.hpp>
#include <errant/behavior/quest.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

// A component steps only from the next step on, so the deep loop must be there before it is needed.
void Activity::begin() { agency().ensure<DeepLoop>(); }

void Activity::handOver() {
    if (orphaned_) return;
    auto* mission = static_cast<Mission*>(heldAt(agency(), Level::mission));
    if (given_ && mission != nullptr && status() != TaskStatus::discarded) {
        if (status() == TaskStatus::failed) mission->activityFailed(*this);
        if (mission->isInstalled() && agency().find<Activity>() == nullptr) mission->next();
    }
    ensureActivity(agency());
}

void Mission::begin() {
    dropActivity(agency());
    ensureActivity(agency());
}

void Mission::handOver() {
    ensureActivity(agency());
    auto* quest = static_cast<Quest*>(heldAt(agency(), Level::quest));
    if (given_ && status() == TaskStatus::failed && quest != nullptr &&
        quest->currentGoal() != nullptr)
        quest->currentGoal()->missionFailed(*quest, *this);
}

void Mission::travel(const Destination& destination, GoTo::Options options) {
    const auto* guide = playground().agency().find<Guide>();
    give(guide != nullptr ? guide->wayTo(destination, options)
                          : create<GoTo>(destination, options));
}

void Mission::give(std::unique_ptr<Activity> activity) {
    if (!isInstalled()) return;
    activity->given_ = true;
    // An interruption runs on. It is the activity under it that is replaced.
    Task* over = heldAt(agency(), Level::activity);
    if (over == nullptr || over->suspendedPeer() == nullptr) {
        agency().adopt(std::move(activity));
        return;
    }
    while (over->suspendedPeer()->suspendedPeer() != nullptr) over = over->suspendedPeer();
    const Deferral deferral;
    over->dropSuspended();
    over->writableExtras().suspended.push_back(std::move(activity));
}

void Quest::begin() {
    if (Task* mission = heldAt(agency(), Level::mission);
        mission != nullptr && mission->extras().suspended.empty())
        mission->discard();
    // A new one, since an old one may be asleep.
    if (agency().find<Activity>() == nullptr || agency().find<Idle>() != nullptr)
        agency().install<Idle>();
}

void Quest::endGiven() {
    Task* current = heldAt(agency(), Level::mission);
    for (Task* mission = current; mission != nullptr; mission = mission->suspendedPeer())
        mission->orphaned_ = mission->given_;
    if (current != nullptr && current->orphaned_) current->discard();
}

void Quest::giveMission(std::unique_ptr<Mission> mission) {
    if (!isInstalled()) return;
    mission->given_ = true;
    agency().adopt(std::move(mission));
}

void Quest::next() {
    for (; currentGoal() != nullptr; ++met_) {
        currentGoal()->review(sprite());
        const QuestGoal::Outlook outlook = currentGoal()->outlook(sprite());
        if (outlook == QuestGoal::Outlook::met) continue;
        if (outlook == QuestGoal::Outlook::open) {
            currentGoal()->pursue(*this);
        } else {
            fail(doing() + " has become impossible");
        }
        return;
    }
    succeed();
}

std::string Quest::doing() const {
    return goals_.empty() ? "on a quest" : goals_[std::min(met_, goals_.size() - 1)]->doing();
}

void Quest::describe(Fields& fields) {
    Task::describe(fields);
    if (fields("goals", goals_) && std::count(goals_.begin(), goals_.end(), nullptr) > 0)
        throw Error("a goal is null");
    fields.internal("met", met_);
}

void Idle::step(Seconds /*dt*/) {
    auto* mission = agency().find<Mission>();
    auto* quest = agency().find<Quest>();
    if (mission != nullptr && &mission->agency() == &agency()) {
        mission->next();
    } else if (quest != nullptr && &quest->agency() == &agency()) {
        quest->next();
    } else {
        setAsleep(true);
        agency().emit(BecameIdle{});
    }
}

}  // namespace errant
