#pragma once

// What a sprite does about those who come to it. See also `Solid` and `StandingPlatform`.

#include <errant/playground/deep_loop.hpp>

namespace errant {

/// The signals that a trigger's agency gets, and so does the visitor's.
struct ZoneEntered {
    Sprite& zone;
    Sprite& visitor;
};
struct ZoneLeft {
    Sprite& zone;
    /// Null if it left by being removed.
    Sprite* visitor;
};

/// Signals when the hero, or any sprite with a `DeepLoop`, begins or ends overlapping its sprite.
/// One that crosses it within a tick enters, and leaves on the next. In content it is "Trigger".
class TriggerZone : public Responsibility<TriggerZone, SpriteComponent> {
public:
    explicit TriggerZone(bool isForHeroOnly = false) : isForHeroOnly_(isForHeroOnly) {}

    /// Oldest first, and then any that are suspended.
    [[nodiscard]] const std::vector<Handle<Sprite>>& visitors() const { return visitors_; }

    void attached() override;
    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::perceive; }
    void describe(Fields& fields) override;

private:
    [[nodiscard]] bool admits(const Sprite& other) const;
    void onRush(const RushedThrough& rush);
    void welcome(const Handle<Sprite>& visitor) const;

    bool isForHeroOnly_;
    std::vector<Handle<Sprite>> visitors_;
};

/// Makes its sprite a solid that gives way to whoever walks into it, as far as its own engine lets
/// it.
class Pushable : public Responsibility<Pushable, SpriteComponent> {
public:
    /// `ease` is the share of the pusher's speed at which it goes, from 0 to 1.
    explicit Pushable(double ease = 0.6);

    void attached() override;
    void installed() override;
    void describe(Fields& fields) override;

private:
    void onBump(const Bumped& bump);

    double ease_;
};

/// Makes its sprite a door: solid while it is shut, and swung about its origin while it is open. In
/// content it is "Door".
class SwingDoor : public Responsibility<SwingDoor, SpriteComponent> {
public:
    struct Options {
        /// Then it opens for whoever walks into it, and paths lead through it. Else, and while it
        /// is locked, it is a wall until `setOpen`.
        bool isAutomatic = true;
        bool isLocked = false;
        /// An automatic door shuts once its doorway has been clear for this long.
        Seconds shutsAfter{2};
        Angle swing = Angle::degrees(90);
    };

    SwingDoor() = default;
    explicit SwingDoor(const Options& options) : options_(options) {}

    [[nodiscard]] bool isOpen() const { return isOpen_; }
    /// Whatever its lock. Shutting it pushes aside anyone in the doorway.
    void setOpen(bool open);
    void setLocked(bool locked);
    [[nodiscard]] bool opensAtATouch() const { return options_.isAutomatic && !options_.isLocked; }

    void attached() override;
    void installed() override;
    void uninstalled(Component* /*successor*/) override { sprite().noteLandmarkChange(); }
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    void onBump(const Bumped& bump);
    [[nodiscard]] bool isDoorwayClear() const;

    Options options_;
    bool isOpen_ = false;
    /// From 0, shut, to 1.
    double swung_ = 0;
    Angle shutHeading_;
    Seconds clearFor_{};
};

/// While the hero is within its sprite's shape, the camera looks at a point of that sprite.
class CameraArea : public Responsibility<CameraArea, SpriteComponent> {
public:
    explicit CameraArea(Vec2 focus = {}) : focus_(focus) {}

    /// Has the camera jump to where it would glide. `Game` calls it after the set-up.
    static void settleCamera(Playground& playground);

    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Vec2 focus_;
    bool holdsHero_ = false;
};

}  // namespace errant
