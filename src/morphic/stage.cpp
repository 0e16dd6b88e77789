#include "agency/agency_prefetch.hpp"
#include "morphic/morph_extras.hpp"

#include <errant/core/log.hpp>
#include <errant/core/types.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/morphic/stage.hpp>

#include <fmt/core.h>

#include <functional>

namespace errant {
namespace {

std::string labelOf(const Morph& morph) {
    const std::string name = morph.name().empty() ? "" : fmt::format(" \"{}\"", morph.name());
    const std::string id = morph.id() < firstInterfaceId ? fmt::format(" (id {})", morph.id()) : "";
    return cppName(typeid(morph)) + name + id;
}

std::size_t countWithin(const Morph& morph) {
    std::size_t count = 0;
    for (const Morph* each = morph.firstSubmorph(); each != nullptr; each = each->nextSibling()) {
        count += 1 + countWithin(*each);
    }
    return count;
}

// Components lie in no order in memory, and each step to one is a wait if it is not asked for
// early.
void prefetchAhead(std::span<const detail::Roster::Entry> coming) {
    if (const Morph* far = coming[12].morph) __builtin_prefetch(&far->agency());
    if (const Morph* nearer = coming[8].morph) detail::AgencyPrefetch::list(nearer->agency());
    if (const Morph* next = coming[4].morph) detail::AgencyPrefetch::steppers(next->agency());
}

void drawAsError(const Morph& morph, const Canvas& canvas) {
    const Rect area = morph.localBounds().joined(
        Rect::around(morph.localBounds().center(), 8 / canvas.pixelsPerUnit()));
    const auto corners = area.corners();
    const double width = 2 / canvas.pixelsPerUnit();
    canvas.fill(area, Color::hex(0xd0262c));
    canvas.line(corners[0], corners[2], width, Color::hex(0xffe14d));
    canvas.line(corners[1], corners[3], width, Color::hex(0xffe14d));
}

}  // namespace

Stage::Stage(EntityId firstId) : nextId_(firstId + 1) {
    flags_.isStage = true;
    stage_ = this;
    setId(firstId);
}

Stage::~Stage() {
    destroySubmorphs();
    stage_ = nullptr;
    removedComponents_.clear();
}

void Stage::destroySubmorphs() {
    expire();
    std::exchange(removedComponents_, {}).clear();
    while (first_ != nullptr || !removed_.empty()) {
        while (Morph* each = first_) {
            each->unlink();
            removed_.emplace_back(each);
        }
        for (const std::unique_ptr<Morph>& morph : removed_) morph->owner_ = nullptr;
        // Newest first, as a deferral would.
        for (auto rest = std::exchange(removed_, {}); !rest.empty();) rest.pop_back();
    }
}

std::size_t Stage::morphCount() const { return countWithin(*this); }

template <class Action>
void Stage::guarded(Morph& morph, const Action& action) {
    try {
        action();
    } catch (...) {
        if (morph.stage_ == nullptr) throw;
        morph.stage_->reportFault(labelOf(morph) + " is stopped");
        stop(morph, currentErrorMessage());
    }
}

void Stage::tick() {
    if (ticking_) throw Error("tick() cannot be called from within a tick");
    const Deferral deferral;
    struct Ticking {
        bool& flag;
        ~Ticking() { flag = false; }
    } const ticking{ticking_ = true};

    // A stage is never added to itself, so this is where its own `step` comes to be noticed.
    reschedule();
    const std::span<const detail::Roster::Entry> steppers = everyTick_.settle();
    ++now_;
    beginTick();
    wakeThoseDue();
    for (std::size_t i = 0; i < steppers.size(); ++i) {
        if (i + 12 < steppers.size()) prefetchAhead(steppers.subspan(i));
        if (Morph* morph = steppers[i].morph) guarded(*morph, [morph] { morph->advance(); });
    }

    std::erase(inner_, Handle<Stage>());
    for (const Handle<Stage>& handle :
         detail::PooledVector<Handle<Stage>>(inner_.begin(), inner_.end())) {
        if (Stage* inner = handle.get()) inner->keepUp();
    }
    closeTick();
    settleLayout();
    retireRemoved();
    ticking_ = false;
    endTick();
}

void Stage::setPace(double pace) {
    if (pace == pace_) return;
    pace_ = FieldRange{.least = 1.0 / 64, .most = 64}.check(pace, "the pace");
    owed_ = std::max(0.0, 1 - pace_);
}

void Stage::keepUp() {
    const auto mayTick = [&] {
        return !paused_ && !isRemoved() && !isWaiting();
    };
    wasWaiting_ = !mayTick();
    if (!wasWaiting_) owed_ += pace_;
    for (; owed_ >= 1 && mayTick(); owed_ -= 1) tick();
    // Time that it could not use is lost, and the next tick comes at once.
    if (wasWaiting_ || owed_ >= 1) owed_ = std::max(0.0, 1 - pace_);
    retireRemoved();
    outerTicked();
}

double Stage::blend() const {
    if (paused_ || wasWaiting_) return 1;
    return pace_ < 1 ? std::min(1.0, owed_ + blend_ * pace_) : blend_;
}

void Stage::retireRemoved() {
    for (std::unique_ptr<Morph>& morph : removed_) {
        morph->owner_ = nullptr;
        Deferral::retire(std::move(morph));
    }
    removed_.clear();
    // After the morphs, and so destroyed before them.
    for (std::unique_ptr<Described>& component : removedComponents_)
        Deferral::retire(std::move(component));
    removedComponents_.clear();
}

bool Stage::isStale(const WakeUp& wakeUp) const {
    const Morph* morph = wakeUp.morph.get();
    return morph == nullptr || morph->stage_ != this || morph->id() != wakeUp.id ||
           morph->extrasOrDefaults().wakeAt != wakeUp.due;
}

void Stage::wakeUpAt(Tick due, Morph& morph) {
    // Wake-ups that are no longer wanted stay in the heap, and are swept out as it doubles.
    if (wakeUps_.size() > 2 * wakeUpsAfterSweep_ + 64) {
        std::erase_if(wakeUps_, [&](const WakeUp& each) { return isStale(each); });
        std::ranges::make_heap(wakeUps_, std::greater<>());
        wakeUpsAfterSweep_ = wakeUps_.size();
    }
    wakeUps_.push_back({due, morph.id(), morph});
    std::ranges::push_heap(wakeUps_, std::greater<>());
}

void Stage::wakeThoseDue() {
    while (!wakeUps_.empty() && wakeUps_.front().due <= now_) {
        std::ranges::pop_heap(wakeUps_, std::greater<>());
        const WakeUp next = wakeUps_.back();
        wakeUps_.pop_back();
        if (!isStale(next)) guarded(*next.morph, [&] { next.morph->wake(); });
    }
}

void Stage::settleLayout() {
    const Deferral deferral;
    // Deepest first, in rounds, as an owner needs its submorphs' sizes. The bound ends a layout
    // that never comes to rest.
    for (int round = 0; round < 2 * maxDepth && !awaitingLayout_.empty(); ++round) {
        detail::PooledVector<Morph*> waiting;
        for (const Handle<Morph>& handle : awaitingLayout_) {
            if (handle && handle->stage_ == this) waiting.push_back(handle.get());
        }
        awaitingLayout_.clear();
        std::ranges::sort(waiting, {},
                          [](const Morph* each) { return std::pair(-each->depth(), each->id()); });
        for (Morph* morph : waiting) {
            if (!morph->isRemoved() && !morph->flags_.stopped)
                guarded(*morph, [morph] { morph->layOut(); });
            morph->flags_.awaitsLayout = false;
        }
    }
}

void Stage::setBlend(double blend) {
    blend_ = blend;
    for (const Handle<Stage>& inner : inner_) {
        if (inner) inner->setBlend(blend);
    }
}

void Stage::reportFault(std::string_view culprit) {
    logError(fmt::format("tick {}: {}: {}", now_, culprit, currentErrorMessage()));
    for (Stage* each = this; each != nullptr;
         each = each->owner_ != nullptr ? each->owner_->stage_ : nullptr) {
        ++each->faults_;
    }
}

void Stage::stop(Morph& morph, const std::string& fault) {
    morph.extras().fault = fault.empty() ? "an exception with no message" : fault;
    morph.flags_.stopped = true;
    morph.reschedule();
}

void Stage::failDrawing(Morph& morph) {
    if (morph.stage_ == nullptr) throw;
    morph.flags_.failedToDraw = true;
    morph.stage_->reportFault(labelOf(morph) + " could not be drawn, and is stopped");
    // As an event, so that a recording has it: a replay may not draw at all.
    morph.stage_->deliver(morph, {.kind = EventKind::fault, .text = currentErrorMessage()});
}

void Stage::drawGuarded(Morph& morph, Canvas canvas) {
    try {
        if (!morph.flags_.stopped && !morph.flags_.failedToDraw) {
            morph.agency_.emit(AboutToDraw{canvas});
            morph.drawOn(canvas);
            return;
        }
    } catch (...) {
        failDrawing(morph);
    }
    drawAsError(morph, canvas);
}

void Stage::paintGuarded(Morph& morph, Canvas canvas) {
    try {
        if (!morph.flags_.stopped && !morph.flags_.failedToDraw) morph.paintGround(canvas);
    } catch (...) {
        failDrawing(morph);
    }
}

void Stage::dispatch(Morph& target, const Event& event) {
    if (target.isRemoved() || target.flags_.stopped) return;
    const Deferral deferral;
    if (event.kind == EventKind::fault) {
        stop(target, event.text);
        return;
    }
    guarded(target, [&] {
        if (event.kind == EventKind::received && event.other &&
            event.other->stage_ == target.stage_) {
            drop(target, event);
        } else {
            target.handleEvent(event);
        }
    });
}

void Stage::drop(Morph& target, const Event& event) {
    Morph& morph = *event.other;
    // Asked again, since in a playground a tick may have passed.
    if (target.isWithin(morph) || !target.wantsDropOf(morph) || !morph.wantsDropInto(target))
        return;
    target.adopt(morph);
    morph.setPosition(event.position);
    target.handleEvent(event);
    dispatch(morph, {.kind = EventKind::dropped, .position = event.position, .other = target});
}

void Stage::describe(Fields& fields) {
    fields.property("tick", now_, [&](Tick tick) {
        if (tick < 0 || tick > Tick{1} << 52U)
            throw Error(fmt::format("{} cannot be the number of a tick", tick));
        now_ = tick;
    });
    const EntityId own = id();
    fields("nextId", nextId_);
    describeContents(fields);
    if (id() != own || nextId_ <= own || nextId_ - own > EntityId{1} << 56U)
        throw Error("its ids are not ones that it could have given");
}

}  // namespace errant
