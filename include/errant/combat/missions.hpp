#pragma once

#include <errant/behavior/destination.hpp>
#include <errant/behavior/mission.hpp>
#include <errant/playground/space.hpp>

namespace errant {

/// Fights the nearest foe that it perceives within its range, or whoever attacks it, and succeeds
/// when there is none. It thinks again four times a second. The other missions of war are kinds of
/// it.
class Fight : public Mission {
public:
    static constexpr FieldRange ranges{.least = 0, .most = 200};

    /// Throws outside `ranges`.
    explicit Fight(double range = 12) : range_(ranges.check(range, "the range of a fight")) {}

    /// The nearest foe within `range` that the sprite perceives now and `accepts` does, or else one
    /// who has just attacked it; or null.
    static Sprite* foeOf(Sprite& sprite, double range, const SpriteFilter& accepts = {});
    /// For `nap`: until the sprite's next thought. They are fifteen ticks apart, and not in the
    /// same tick for all.
    static Tick pauseInThought(const Sprite& sprite);

    /// Whom it is after now; or null.
    [[nodiscard]] Sprite* quarry() const { return quarry_.get(); }
    [[nodiscard]] std::string doing() const override;
    /// It is called once for each thought.
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

protected:
    [[nodiscard]] double range() const { return range_; }
    /// Null for no one. By default `foeOf`, or else the quarry whose trail it is on.
    virtual Sprite* chooseQuarry();
    /// False for a foe that it is to leave alone, unless that attacks it.
    [[nodiscard]] virtual bool isFairGame(const Sprite& /*foe*/) const { return true; }
    /// In place of `next`, while it has no quarry.
    virtual void carryOn() { succeed(); }
    /// In place of `doing`, likewise.
    [[nodiscard]] virtual std::string doingAtPeace() const { return "looking for a fight"; }
    /// If false, its `Morale` is not asked.
    [[nodiscard]] virtual bool canRetreat() const { return true; }
    /// A factor on its speed in a chase.
    [[nodiscard]] virtual double pace() const { return 1; }

    /// Even one that it has within reach. It then chooses again.
    void dropQuarry();

    void next() final;
    void activityFailed(const Activity& activity) override;

private:
    /// True if the quarry has changed.
    bool think();
    void engage();

    double range_;
    Handle<Sprite> quarry_;
    /// Thoughts since it last saw its quarry.
    std::uint16_t unseenFor_ = 0;
    bool hasFailed_ = false;
};

/// Roams in search of one prey, and succeeds when that is gone. With none it hunts all its foes,
/// for ever.
class Hunt : public Fight {
public:
    explicit Hunt(double range = 12) : Fight(range) {}
    explicit Hunt(Handle<Sprite> prey, double range = 12)
        : Fight(range), prey_(prey), hasPrey_(true) {}

    void describe(Fields& fields) override;

private:
    Sprite* chooseQuarry() override;
    void carryOn() override;
    [[nodiscard]] std::string doingAtPeace() const override;

    Handle<Sprite> prey_;
    bool hasPrey_ = false;
    bool pauseNext_ = false;
};

/// Goes to a post, fighting its way there, and then fights only those who come within its range of
/// the post, and goes back.
class Guard : public Fight {
public:
    /// Of where it starts.
    explicit Guard(double range = 8) : Fight(range) {}
    explicit Guard(Vec2 post, double range = 8);

    void describe(Fields& fields) override;

private:
    Sprite* chooseQuarry() override;
    [[nodiscard]] bool isFairGame(const Sprite& foe) const override;
    void carryOn() override;
    [[nodiscard]] std::string doingAtPeace() const override;

    std::optional<Vec2> post_;
    bool hasArrived_ = false;
};

/// Lies still, and hard to make out, until a foe comes within `springsAt` or attacks it. It then
/// charges, and lies in wait again wherever the fight ends.
class Ambush : public Fight {
public:
    explicit Ambush(double springsAt = 4, double range = 12);

    void attached() override { agency().listen<&Ambush::onDraw>(*this); }
    void describe(Fields& fields) override;

protected:
    [[nodiscard]] bool isFairGame(const Sprite& foe) const override;

private:
    void carryOn() override;
    [[nodiscard]] std::string doingAtPeace() const override { return "lying in wait"; }
    [[nodiscard]] double pace() const override { return 1.4; }
    void onDraw(const AboutToDraw& drawing) const;

    double springsAt_;
};

/// An ambush for the hero alone, whatever its factions, unless the two are allies.
class AmbushPlayer : public Ambush {
public:
    using Ambush::Ambush;

private:
    Sprite* chooseQuarry() override;
    [[nodiscard]] bool isFairGame(const Sprite& foe) const override;
};

/// Keeps near a ward, and fights whomever that fights or is attacked by, and foes that come within
/// its range of it. It fails when the ward is gone.
class Escort : public Fight {
public:
    explicit Escort(Handle<Sprite> ward = {}, double range = 6) : Fight(range), ward_(ward) {}

    [[nodiscard]] Sprite* ward() const { return ward_.get(); }
    void describe(Fields& fields) override;

protected:
    Sprite* chooseQuarry() override;
    [[nodiscard]] bool isFairGame(const Sprite& foe) const override;
    void carryOn() override;
    [[nodiscard]] std::string doingAtPeace() const override {
        return "escorting " + inWords(ward_);
    }

private:
    Handle<Sprite> ward_;
};

/// Runs from its foes, to a refuge if it has one. It succeeds there, or else once it perceives no
/// foe within `safeDistance`. It strikes at one who corners it, and fails if it cannot shake it
/// off.
class Retreat : public Mission {
public:
    explicit Retreat(double safeDistance = 8, std::optional<Vec2> refuge = {});

    [[nodiscard]] std::string doing() const override { return "retreating"; }
    void describe(Fields& fields) override;

private:
    void next() override;
    void activityFailed(const Activity& /*activity*/) override { refuge_.reset(); }

    double safeDistance_;
    std::optional<Vec2> refuge_;
    /// Dashes and blows with a foe at its heels.
    std::uint32_t pressedFor_ = 0;
};

}  // namespace errant
