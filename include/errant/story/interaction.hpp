#pragma once

#include <errant/motion/offer.hpp>
#include <errant/story/requirement.hpp>
#include <errant/story/sentence.hpp>

namespace errant {

/// Offers something to do with its sprite, such as to pull or to read.
class Interaction : public Offer {
public:
    struct Options {
        /// A key for `Playground::text`.
        std::string verb = "use";
        Requirements conditions{};
        Effects effects{};
        /// What the actor remarks if the conditions do not hold. With none, it is then not offered.
        Sentence otherwise{};
        bool isOnce = false;
    };

    Interaction() : Interaction(Options()) {}
    explicit Interaction(Options options);

    [[nodiscard]] std::string verbFor(const Sprite& actor, const Sprite& thing) const override;
    void describe(Fields& fields) override;

private:
    void carryOut(Sprite& actor, Sprite& thing) override;

    Options options_;
    bool isSpent_ = false;
};

/// Has effects on the hero, when that comes onto its sprite or the conditions come to hold there.
class Tripwire : public Responsibility<Tripwire, SpriteComponent> {
public:
    explicit Tripwire(Effects effects = {}, Requirements conditions = {}, bool isOnce = true)
        : effects_(std::move(effects)), conditions_(std::move(conditions)), isOnce_(isOnce) {}

    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Effects effects_;
    Requirements conditions_;
    bool isOnce_;
    bool isTripped_ = false;
};

/// Offers to be ridden.
class Mountable : public Offer {
public:
    Mountable() : Offer("ride", Seconds(0.3)) {}

    [[nodiscard]] std::string verbFor(const Sprite& actor, const Sprite& thing) const override;

private:
    void carryOut(Sprite& actor, Sprite& thing) override;
};

/// For the interface: `Riding::dismount`.
class DismountCommand : public Command {
public:
    explicit DismountCommand(Handle<Sprite> rider = {}) : rider_(rider) {}

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override { fields("rider", rider_); }

private:
    Handle<Sprite> rider_;
};

}  // namespace errant
