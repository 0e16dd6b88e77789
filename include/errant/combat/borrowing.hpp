#pragma once

#include <errant/combat/effect.hpp>
#include <errant/combat/missions.hpp>
#include <errant/core/template_id.hpp>
#include <errant/playground/command.hpp>

namespace errant {

/// The mission of a creature that is under another's orders for a while. It is on its master's
/// side, and escorts it unless it is sent elsewhere. Then its own mission and factions come back.
class Borrowed : public Escort {
public:
    /// How far a master's orders carry, in metres.
    static constexpr double earshot = 40;

    Borrowed() = default;
    /// Use `lend`, which also changes its factions.
    Borrowed(Sprite& master, Seconds duration) : Escort(master, 8), ticksLeft_(toTicks(duration)) {}

    /// If `vanishes`, it is removed when the time is up, as a summoned thing is. One that is
    /// borrowed already goes to the new master, or has its time renewed. A rider and its mount go
    /// together.
    static void lend(Sprite& servant, Sprite& master, Seconds duration, bool vanishes = false);
    /// Oldest first.
    static std::vector<Sprite*> servantsOf(const Sprite& master);
    /// Sends them to fight a sprite or to hold a point. The master itself, or an ally, calls them
    /// back.
    static void send(const Sprite& master, const Destination& destination);

    void attached() override { agency().listen<&Borrowed::onDraw>(*this); }
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    static void lendAlone(Sprite& servant, Sprite& master, Seconds duration, bool vanishes);

    [[nodiscard]] bool canRetreat() const override { return false; }
    Sprite* chooseQuarry() override;
    [[nodiscard]] bool isFairGame(const Sprite& foe) const override;
    void carryOn() override;
    [[nodiscard]] std::string doingAtPeace() const override;
    void ended() override;
    void onDraw(const AboutToDraw& drawing) const;

    Tick ticksLeft_ = 0;
    bool vanishes_ = false;
    Destination order_;
    std::unique_ptr<Component> ownFactions_;
};

/// Puts its target under the orders of its source, if it is of that kind.
class Borrow : public Effect {
public:
    /// `kind` is a template or a base; with none, any creature will do but the hero.
    explicit Borrow(TemplateId kind = {}, Seconds duration = Seconds(20))
        : kind_(std::move(kind)), duration_(duration) {}

    [[nodiscard]] std::string inWords() const override;
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    TemplateId kind_;
    Seconds duration_;
};

/// For the interface: `Borrowed::send`. It takes no time.
class SendCommand : public Command {
public:
    SendCommand() = default;
    SendCommand(Sprite& master, Destination destination)
        : master_(master), destination_(std::move(destination)) {}

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> master_;
    Destination destination_;
};

}  // namespace errant
