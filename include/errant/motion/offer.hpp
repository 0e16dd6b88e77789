#pragma once

#include <errant/playground/sprite_component.hpp>

namespace errant {

/// The signal that the thing's agency gets when its offer is taken, and then the actor's.
struct OfferTaken {
    Sprite& actor;
    Sprite& thing;
    std::string_view verb;
};

/// The action that a grid offers in the cell of this sprite. This one only signals; a subclass can
/// do more. A shut door that opens at a touch offers "open" without one, and a `Passage` "enter".
class Offer : public Responsibility<Offer> {
public:
    /// From the actor's edge to the thing's, in metres.
    static constexpr double reach = 0.9;

    explicit Offer(std::string verb = "use", Seconds duration = Seconds(0.5))
        : verb_(std::move(verb)), duration_(toSeconds(toTicks(duration))) {}

    /// Null if it has none.
    static Offer* of(const Sprite& thing);
    /// The nearest thing within reach that offers the actor anything but an attack, and is not in
    /// the party; or null.
    static Sprite* nearestTo(const Sprite& actor);

    /// Empty if there is nothing for this actor to do.
    [[nodiscard]] virtual std::string verbFor(const Sprite& /*actor*/,
                                              const Sprite& /*thing*/) const {
        return verb_;
    }
    [[nodiscard]] Seconds duration() const { return duration_; }
    [[nodiscard]] virtual Seconds durationFor(const Sprite& /*actor*/) const { return duration_; }
    /// True for one such as an attack, which is taken as soon as it `isInRange`, wherever the thing
    /// has got to, and whose duration comes after.
    [[nodiscard]] virtual bool isTakenAtOnce() const { return false; }
    [[nodiscard]] virtual bool isInRange(const Sprite& /*actor*/, const Sprite& /*thing*/) const {
        return false;
    }
    /// Does it now, wherever the actor is, and signals. Returns false if there is nothing to do.
    bool take(Sprite& actor, Sprite& thing);

    void describe(Fields& fields) override;

protected:
    virtual void carryOut(Sprite& /*actor*/, Sprite& /*thing*/) {}

private:
    std::string verb_;
    Seconds duration_;
};

/// Where a sprite keeps what it picks up, as an `Inventory` does. With none, it carries it on top.
class Stowage : public Responsibility<Stowage, SpriteComponent> {
public:
    /// False, with nothing changed, if it cannot.
    virtual bool stow(Sprite& item) = 0;
};

/// Offers to be picked up, after which the actor carries it. In content it is "Portable".
class PickUpOffer : public Offer {
public:
    PickUpOffer() : Offer("pick up", Seconds(0.1)) {}

protected:
    void carryOut(Sprite& actor, Sprite& thing) override;
};

}  // namespace errant
