#pragma once

#include <errant/graphics/canvas.hpp>
#include <errant/morphic/morph.hpp>
#include <errant/morphic/roster.hpp>

namespace errant {

/// A morph with a clock of its own, which it and the morphs within it follow: a world or a
/// playground. A stage within another ticks once for each of that one's ticks, unless paused.
///
/// A tick takes in commands; rings alarms and steps the morphs that have a step time; steps the
/// others; ticks the stages within; lays out; and destroys what was removed. Older morphs go first.
class Stage : public Morph {
public:
    ~Stage() override;

    /// Runs one tick, paused or not. Throws if it is called from within one.
    void tick();
    /// The number of the tick in progress, or else of the last. The first is 1.
    [[nodiscard]] Tick now() const { return now_; }
    [[nodiscard]] bool isTicking() const { return ticking_; }

    [[nodiscard]] bool isPaused() const { return paused_; }
    void setPaused(bool paused) { paused_ = paused; }
    /// Its ticks for each of the outer stage's: below 1 for slow motion, above for fast forward.
    /// Like a pause, it is no part of the state.
    [[nodiscard]] double pace() const { return pace_; }
    /// Throws unless it is from 1/64 to 64.
    void setPace(double pace);
    /// While this is true, the outer stage gives it no ticks.
    [[nodiscard]] virtual bool isWaiting() const { return false; }

    /// How many morphs are within it, at any depth.
    [[nodiscard]] std::size_t morphCount() const;
    /// True if a morph here has, or once had, this id.
    [[nodiscard]] bool hasGivenId(EntityId given) const { return given > id() && given < nextId_; }
    /// The id that the next morph to arrive will get.
    [[nodiscard]] EntityId nextId() const { return nextId_; }
    /// How many morphs or commands have thrown, here and in the stages within.
    [[nodiscard]] int faultCount() const { return faults_; }
    /// Logs the exception being handled, and counts it.
    void reportFault(std::string_view culprit);

    /// Takes an event to a morph of this stage.
    virtual void deliver(Morph& target, const Event& event) { dispatch(target, event); }
    /// Hands over the event now. A stage that queues events calls this when their time comes.
    static void dispatch(Morph& target, const Event& event);

    void describe(Fields& fields) override;

protected:
    explicit Stage(EntityId firstId);

    /// Called as each morph arrives and leaves.
    virtual void admit(Morph& /*morph*/) {}
    virtual void dismiss(Morph& /*morph*/) {}
    /// Called first in each tick.
    virtual void beginTick() {}
    /// Called once all have stepped.
    virtual void closeTick() {}
    /// Called once each tick is over.
    virtual void endTick() {}
    /// Called after each tick of the stage that holds this one, even while this one is paused.
    virtual void outerTicked() {}

    [[nodiscard]] const std::vector<Handle<Stage>>& innerStages() const { return inner_; }
    /// How far drawing is from the last tick but one, at 0, to the last, at 1.
    [[nodiscard]] double blend() const;
    /// The same, on the clock of the outer stage.
    [[nodiscard]] double outerBlend() const { return blend_; }
    void setBlend(double blend);
    void settleLayout();
    /// A subclass whose `dismiss` needs its members calls this from its destructor.
    void destroySubmorphs();

    /// These call `drawOn` and `paintGround`, and stop a morph that throws.
    static void drawGuarded(Morph& morph, Canvas canvas);
    static void paintGuarded(Morph& morph, Canvas canvas);
    static bool isSprite(const Morph& morph) { return morph.isMarked(); }
    static bool paintsGround(const Morph& morph) { return morph.flags_.overridesPaint; }
    static std::int64_t rankOf(const Morph& morph) { return morph.rank_; }

private:
    friend Morph;

    struct WakeUp {
        Tick due;
        EntityId id;
        Handle<Morph> morph;

        bool operator>(const WakeUp& other) const {
            return std::pair(due, id) > std::pair(other.due, other.id);
        }
    };

    void wakeUpAt(Tick due, Morph& morph);
    [[nodiscard]] bool isStale(const WakeUp& wakeUp) const;
    void wakeThoseDue();
    void keepUp();
    void retireRemoved();
    template <class Action>
    static void guarded(Morph& morph, const Action& action);
    static void stop(Morph& morph, const std::string& fault);
    static void failDrawing(Morph& morph);
    static void drop(Morph& target, const Event& event);

    Tick now_ = 0;
    EntityId nextId_;
    detail::Roster everyTick_;
    /// A heap, soonest first.
    std::vector<WakeUp> wakeUps_;
    std::size_t wakeUpsAfterSweep_ = 0;
    std::vector<Handle<Morph>> awaitingLayout_;
    std::vector<Handle<Stage>> inner_;
    std::vector<std::unique_ptr<Morph>> removed_;
    std::vector<std::unique_ptr<Described>> removedComponents_;
    double blend_ = 1;
    double pace_ = 1;
    /// The share of a tick that it is due.
    double owed_ = 0;
    int faults_ = 0;
    bool wasWaiting_ = false;
    bool paused_ = false;
    bool ticking_ = false;
};

}  // namespace errant
