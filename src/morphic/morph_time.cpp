#include "agency/step_meter.hpp"
#include "morphic/morph_extras.hpp"

#include <errant/morphic/stage.hpp>

namespace errant {

Tick Morph::now() const { return stage_ != nullptr ? stage_->now_ : 0; }

void Morph::setStepTime(Seconds interval) {
    extras().stepTicks = std::max<Tick>(1, toTicks(interval));
    extras_->nextStep = stage_ != nullptr ? now() + extras_->stepTicks : 1;
    reschedule();
}

void Morph::setStepping(bool stepping) {
    if (extras_ && !flags_.stepping) extras_->nextStep = std::max(extras_->nextStep, now() + 1);
    flags_.stepping = stepping;
    reschedule();
}

void Morph::restart() {
    flags_.stopped = flags_.failedToDraw = false;
    if (extras_) {
        extras_->fault.clear();
        extras_->wakeAt = Extras::never;
    }
    reschedule();
}

void Morph::setAlarm(std::string name, Seconds delay) {
    const Tick due = now() + std::max<Tick>(1, toTicks(delay));
    cancelAlarm(name);
    std::vector<Alarm>& alarms = extras().alarms;
    alarms.insert(std::ranges::upper_bound(alarms, due, {}, &Alarm::due), {std::move(name), due});
    reschedule();
}

void Morph::cancelAlarm(std::string_view name) {
    if (extras_)
        std::erase_if(extras_->alarms, [&](const Alarm& alarm) { return alarm.name == name; });
}

void Morph::tween(std::string field, const TweenTarget& target, Seconds duration, Easing easing) {
    Tween made(*this, std::move(field), target, duration, easing);
    cancelTween(made.field());
    extras().tweens.push_back(std::move(made));
    reschedule();
}

void Morph::cancelTween(std::string_view field) {
    if (!extras_) return;
    std::erase_if(extras_->tweens, [&](const Tween& each) { return each.field() == field; });
    reschedule();
}

void Morph::sitOutTick() {
    if (stage_ == nullptr || !stage_->isTicking()) return;
    forEachWithin([](Morph& each) {
        const bool hasSchedule =
            each.extras_ && (!each.extras_->alarms.empty() || each.extras_->stepTicks > 1);
        if ((!each.flags_.scheduled && !hasSchedule) ||
            std::exchange(each.extras().satOutIn, each.now()) == each.now())
            return;
        each.flags_.hasSatOut = true;
        if (!hasSchedule) return;
        each.shiftSchedule(1);
        each.reschedule();
    });
}

void Morph::shiftSchedule(Tick ticks) {
    if (!extras_) return;
    for (Alarm& alarm : extras_->alarms) alarm.due += ticks;
    extras_->nextStep += ticks;
    extras_->wakeAt = Extras::never;
}

// Brings the stage's lists in line with what this morph has to do.
void Morph::reschedule() {
    if (stage_ == nullptr || isRemoved()) return;
    const bool steps = flags_.overridesStep && flags_.stepping;
    flags_.stepsEveryTick = steps && (!extras_ || extras_->stepTicks <= 1);
    flags_.hasTweens = extras_ && !extras_->tweens.empty();

    const bool isBusy =
        !flags_.stopped && (flags_.stepsEveryTick || flags_.hasTweens || agency_.hasWork());
    if (isBusy != flags_.scheduled) {
        isBusy ? stage_->everyTick_.insert(*this) : stage_->everyTick_.erase(*this);
        flags_.scheduled = isBusy;
    }

    if (!extras_ || flags_.stopped) return;
    Tick soonest = extras_->alarms.empty() ? Extras::never : extras_->alarms.front().due;
    if (steps && !flags_.stepsEveryTick) soonest = std::min(soonest, extras_->nextStep);
    if (soonest < extras_->wakeAt) {
        extras_->wakeAt = std::max(soonest, now() + 1);
        stage_->wakeUpAt(extras_->wakeAt, *this);
    }
}

void Morph::advance() {
    if (flags_.hasTweens) advanceTweens();
    if (flags_.hasSatOut && extras_->satOutIn == now()) return;
    if (flags_.stepsEveryTick && flags_.scheduled)
        detail::stepMeasured(detail::StepMeter::running, *this, tickLength);
    if (agency_.hasWork() && flags_.scheduled) agency_.step(tickLength);
}

void Morph::advanceTweens() {
    std::vector<Tween>& tweens = extras_->tweens;
    // NOLINTNEXTLINE(modernize-loop-convert): a field's setter may start another tween
    for (std::size_t i = 0; i < tweens.size(); ++i) tweens[i].advance(*this);
    std::erase_if(tweens, [](const Tween& each) { return each.isDone(); });
    reschedule();
}

void Morph::wake() {
    const Stage* const stage = stage_;
    const auto isActive = [&] {
        return !isRemoved() && !flags_.stopped && stage_ == stage;
    };
    std::vector<Alarm>& alarms = extras_->alarms;
    while (isActive() && !alarms.empty() && alarms.front().due <= now()) {
        const std::string name = std::move(alarms.front().name);
        alarms.erase(alarms.begin());
        onAlarm(name);
        if (isActive()) agency_.emit(AlarmRang{name});
    }
    if (isActive() && flags_.overridesStep && flags_.stepping && extras_->stepTicks > 1 &&
        extras_->nextStep <= now()) {
        extras_->nextStep = now() + extras_->stepTicks;
        detail::stepMeasured(detail::StepMeter::running, *this, toSeconds(extras_->stepTicks));
    }
    if (stage_ == stage) extras_->wakeAt = Extras::never;
    reschedule();
}

}  // namespace errant
