#pragma once

#include <errant/agency/agency.hpp>
#include <errant/core/handle.hpp>
#include <errant/geometry/transform.hpp>
#include <errant/morphic/event.hpp>
#include <errant/morphic/tween.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace errant {

class Canvas;
class Stage;
namespace detail {
struct MorphAccess;
}

/// The signal that a morph's agency gets when one of its alarms rings.
struct AlarmRang {
    std::string_view name;
};

/// The signal that a morph's agency gets after `justAdded`, when a template has given it all its
/// components.
struct JustAdded {};

/// The signal that a morph's agency gets just before `drawOn`. A listener may draw on the canvas,
/// or replace it with a tinted or faded one. It must not change the game's state.
struct AboutToDraw {
    Canvas& canvas;
};

/// One node of the tree that is everything: it owns its submorphs, draws itself and steps.
class Morph : public AgencyHost, public detail::Pooled<Morph, 32> {
public:
    /// How many owners a morph may have above it.
    static constexpr int maxDepth = 256;

    Morph();
    ~Morph() override;

    // The tree

    /// Makes a submorph, in front of the others.
    template <std::derived_from<Morph> T, class... Args>
    T& add(Args&&... args) {
        return static_cast<T&>(adopt(create<T>(std::forward<Args>(args)...)));
    }
    /// Takes a morph that has no owner, best made by `create`.
    Morph& adopt(std::unique_ptr<Morph> morph);
    /// Takes a morph from its owner, and keeps it where it is seen. Throws if it is this morph or
    /// one of its owners.
    void adopt(Morph& morph);
    /// Takes this morph and its submorphs out of the game, and makes their handles null. They are
    /// destroyed at the end of the tick; until then they still know their owners.
    void remove();

    [[nodiscard]] Morph* owner() const { return owner_; }
    /// Back to front. It is a copy, so the tree may change while you go through it.
    [[nodiscard]] std::vector<Morph*> submorphs() const;
    [[nodiscard]] Morph* firstSubmorph() const { return first_; }
    [[nodiscard]] Morph* nextSibling() const { return next_; }
    /// Calls `visit` on this morph and all within it, owners first. It must not change the tree.
    template <class Visit>
    void forEachWithin(const Visit& visit) {
        visit(*this);
        for (Morph* each = first_; each != nullptr; each = each->next_) each->forEachWithin(visit);
    }
    /// True if `other` is this morph or one of its owners.
    [[nodiscard]] bool isWithin(const Morph& other) const;
    /// The world or playground whose clock this morph follows, or null before it is in one.
    [[nodiscard]] Stage* stage() const { return stage_; }
    void comeToFront();
    void goBehind();

    [[nodiscard]] Agency& agency() { return agency_; }
    [[nodiscard]] const Agency& agency() const { return agency_; }

    /// What people, and quests, call it. It need not be unique.
    [[nodiscard]] const std::string& name() const;
    void setName(std::string name);

    // Its place, in its owner's coordinates. The setters throw for NaN and for more than 1e9.

    [[nodiscard]] Vec2 position() const { return transform_.origin; }
    void setPosition(Vec2 position) {
        requireInRange(position, "the position");
        transform_.origin = position;
        announceMove();
    }
    void moveBy(Vec2 offset) { setPosition(position() + offset); }
    [[nodiscard]] Angle heading() const { return heading_; }
    void setHeading(Angle heading) { setPose(position(), heading); }
    void setPose(Vec2 position, Angle heading);
    [[nodiscard]] double scale() const { return scale_; }
    /// From 1e-6 to 1e6.
    void setScale(double scale);
    /// From this morph's coordinates to its owner's.
    [[nodiscard]] const Transform& transform() const { return transform_; }
    /// From the coordinates that its submorphs use to those that `other`'s do. Throws if the two
    /// are not in one tree.
    [[nodiscard]] Transform transformTo(const Morph& other) const;

    /// The extent of a widget, from its origin.
    [[nodiscard]] Vec2 size() const;
    void setSize(Vec2 size);
    [[nodiscard]] virtual Rect localBounds() const { return {{}, size()}; }
    /// In its owner's coordinates.
    [[nodiscard]] Rect bounds() const { return transform_.bounds(localBounds().corners()); }
    [[nodiscard]] virtual bool containsPoint(Vec2 local) const;
    /// The frontmost visible morph at `point`, in this morph's coordinates: itself, a morph
    /// within it, or null.
    [[nodiscard]] virtual Morph* morphAt(Vec2 point);

    // Drawing. It must not change the game's state.

    [[nodiscard]] bool isVisible() const { return flags_.visible; }
    void setVisible(bool visible);
    virtual void drawOn(Canvas& /*canvas*/) const {}
    /// In a playground, called before anything is drawn, even if this morph is out of view.
    virtual void paintGround(Canvas& /*canvas*/) const {}
    /// Draws this morph and all within it, on a canvas in its owner's coordinates.
    void drawAll(const Canvas& ownerCanvas);

    // Time

    /// Override it to be called every tick, or every step time. The agency steps in any case.
    virtual void step(Seconds /*dt*/) {}
    /// Rounded to whole ticks.
    void setStepTime(Seconds interval);
    void setStepping(bool stepping);
    /// Leaves this morph and all within it out of the rest of this tick: they do not step, and
    /// their alarms ring a tick later. Tweens go on.
    void sitOutTick();
    /// After `delay`, at least one tick, calls `onAlarm` and signals `AlarmRang`. It replaces an
    /// alarm of the same name.
    void setAlarm(std::string name, Seconds delay);
    void cancelAlarm(std::string_view name);
    virtual void onAlarm(std::string_view /*name*/) {}
    /// Changes a described field gradually, such as "position", "heading", "scale" or one of your
    /// own. It replaces a tween of the same field. Throws if there is no such field.
    void tween(std::string field, const TweenTarget& target, Seconds duration,
               Easing easing = Easing::inOut);
    void cancelTween(std::string_view field);
    /// What this morph threw, which stopped it; else empty.
    [[nodiscard]] const std::string& fault() const;
    /// Lets a morph that was stopped by a fault run again.
    void restart();

    /// Called on arriving in a world or playground, but not on being loaded.
    virtual void justAdded() {}
    /// Called on this morph and all within it, by `remove`.
    virtual void justRemoved() {}

    // The hand. In a playground, `handleEvent` is called at the start of the next tick.

    [[nodiscard]] virtual bool wantsEvent(const Event& /*event*/) const { return false; }
    virtual void handleEvent(const Event& /*event*/) {}
    /// A grab needs the consent of the morph and its owner, and a drop that of both morphs.
    [[nodiscard]] virtual bool wantsGrab() const { return false; }
    [[nodiscard]] virtual bool allowsGrabOf(const Morph& /*submorph*/) const { return true; }
    [[nodiscard]] virtual bool wantsDropOf(const Morph& /*morph*/) const { return false; }
    [[nodiscard]] virtual bool wantsDropInto(const Morph& /*target*/) const { return true; }

    /// Override it to place submorphs. It is called soon after they, or the size, have changed.
    virtual void layOut() {}

    void describe(Fields& fields) override;

    template <class T>
    static void noteOverrides(T& morph);

protected:
    /// From the coordinates that its submorphs use to its own.
    [[nodiscard]] virtual Transform contentTransform() const { return {}; }
    virtual void drawSubmorphs(const Canvas& canvas);
    /// Called after this morph, or an owner on the same stage, has moved, turned or been scaled.
    virtual void moved() {}
    virtual void ownerResized() {}
    void requestLayout();
    void tellSubmorphsOfResize() const;
    void announceMove() {
        moved();
        if (first_ != nullptr && !flags_.isStage) announceMoveWithin();
    }
    /// The part of `describe` that has nothing to do with place.
    void describeContents(Fields& fields);

private:
    friend Stage;
    friend detail::MorphAccess;
    struct Alarm;
    struct Extras;

    struct Flags {
        bool overridesStep : 1 = true;
        bool overridesPaint : 1 = true;
        bool overridesLayout : 1 = true;
        bool visible : 1 = true;
        bool stepping : 1 = true;
        /// Whether `step` is due on every tick, which depends on several of the others.
        bool stepsEveryTick : 1 = false;
        bool hasTweens : 1 = false;
        bool scheduled : 1 = false;
        bool hasSatOut : 1 = false;
        bool awaitsLayout : 1 = false;
        bool stopped : 1 = false;
        bool failedToDraw : 1 = false;
        bool wasDescribed : 1 = false;
        bool isStage : 1 = false;
    };

    Extras& extras();
    [[nodiscard]] const Extras& extrasOrDefaults() const;
    [[nodiscard]] Tick now() const;
    [[nodiscard]] int depth() const;
    [[nodiscard]] int levels() const;
    [[nodiscard]] bool holdsStage() const;
    void requireIdsBelow(EntityId limit) const;
    void requireRoomFor(const Morph& morph) const;
    Morph& takeIn(std::unique_ptr<Morph> morph);
    void withdraw();
    void link(Morph& morph, bool inFront);
    void unlink();
    void enter(Stage& stage);
    void leave();
    void expire();
    void announceArrival(const std::vector<Morph*>& before);
    void announceRemoval();
    void announceMoveWithin();
    void shiftSchedule(Tick ticks);
    void reschedule();
    void agencyWorkChanged() final { reschedule(); }
    void retire(std::unique_ptr<Described> component) final;
    void leftOver(std::unique_ptr<Component> spare) final;
    void advance();
    void advanceTweens();
    void wake();
    void describeSchedule(Fields& fields);
    void loadSubmorphs(Fields& fields, std::span<const std::uint16_t> parts);

    // What a tick touches comes first.
    Flags flags_;
    /// Counts from 1 the submorphs that its owner had before having an owner, as from a
    /// constructor; 0 for any other. A load matches them by it.
    std::uint16_t part_ = 0;
    std::uint16_t partsMade_ = 0;
    Transform transform_;
    Angle heading_;
    double scale_ = 1;
    Morph* owner_ = nullptr;
    Morph* first_ = nullptr;
    Stage* stage_ = nullptr;
    Agency agency_;
    Morph* last_ = nullptr;
    Morph* previous_ = nullptr;
    Morph* next_ = nullptr;
    /// Grows from the back of the owner's list to its front.
    std::int64_t rank_ = 0;
    /// What most morphs do without.
    std::unique_ptr<Extras> extras_;
};

template <class T>
void Morph::noteOverrides(T& morph) {
    // An override that is private or overloaded fails the test too, as it should.
    Flags& flags = static_cast<Morph&>(morph).flags_;
    flags.overridesStep =
        !requires { requires std::same_as<decltype(&T::step), decltype(&Morph::step)>; };
    flags.overridesPaint = !requires {
        requires std::same_as<decltype(&T::paintGround), decltype(&Morph::paintGround)>;
    };
    flags.overridesLayout =
        !requires { requires std::same_as<decltype(&T::layOut), decltype(&Morph::layOut)>; };
}

}  // namespace errant
