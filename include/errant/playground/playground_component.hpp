#pragma once

#include <errant/playground/playground.hpp>

namespace errant {

/// A component that belongs to a playground, as `SpriteComponent` does to a sprite.
class PlaygroundComponent : public Component {
public:
    /// Throws if the agency is not a playground's.
    [[nodiscard]] Playground& playground() const;

    void attached() override { static_cast<void>(playground()); }
};

/// Decides when a playground waits for the player, and who sits out each tick.
class Pacing : public Responsibility<Pacing, PlaygroundComponent> {
public:
    [[nodiscard]] virtual bool isWaiting() const = 0;
    /// After the commands. `wasPrompted` says that one came from outside, other than a key.
    virtual void tickBegins(bool wasPrompted) = 0;
    virtual void tickEnds() = 0;

    /// For a command by which a character does something that is no order, such as drinking. If it
    /// is the character's turn, calls `deed`, and the turn is spent for as long as that returns.
    /// Where no turns are kept, it just calls it.
    static void spendTurn(Sprite& character, const std::function<std::optional<Seconds>()>& deed);

protected:
    [[nodiscard]] virtual bool isTurnOf(const Sprite& /*character*/) const { return true; }
    virtual void keepBusy(Sprite& /*character*/, Seconds /*duration*/) {}
};

/// Hides and darkens parts of a playground on screen. It must not change the state.
class Veil : public Responsibility<Veil, PlaygroundComponent> {
public:
    /// What is hidden is neither drawn nor picked, and if it is a creature, paints no ground.
    [[nodiscard]] virtual bool hides(const Sprite& sprite) const = 0;
    virtual void dim(Sunlight& sunlight) const = 0;

    // These are called in this order for each frame.

    virtual void beginFrame(const Canvas& ground) = 0;
    [[nodiscard]] virtual Color tintOf(const Sprite& sprite) const = 0;
    virtual void paintOver(const Canvas& ground) = 0;
};

/// Those who go about with the hero, as a `Party` does.
class Retinue : public Responsibility<Retinue, PlaygroundComponent> {
public:
    /// The hero too. With no such component, it is the hero alone.
    static SpriteList membersIn(const Playground& playground);

protected:
    [[nodiscard]] virtual SpriteList members() const = 0;
};

/// Knows which local power answers for each place. A `RegionMap` installs one.
class Geography : public Responsibility<Geography, PlaygroundComponent> {
public:
    /// That of the smallest region there that is awake; null off every map.
    [[nodiscard]] virtual Sprite* powerAt(Vec2 place) const = 0;
    /// As far towards a goal as it is worth searching for a way: to where the ground is not awake.
    [[nodiscard]] virtual Vec2 horizonTowards(Vec2 from, Vec2 goal) const = 0;

    /// The power's own `C`, or else that of the nearest one above it. Null if none has one.
    template <IsComponent C>
    static C* find(const Playground& playground, Vec2 place) {
        const auto* geography = playground.agency().find<Geography>();
        return findFrom<C>(geography != nullptr ? geography->powerAt(place) : nullptr);
    }
    template <IsComponent C>
    static C* findFrom(const Sprite* power) {
        for (; power != nullptr; power = power->carrier()) {
            if (C* component = power->agency().find<C>()) return component;
        }
        return nullptr;
    }
};

/// Installs a component from the interface: a time mode, say, or another grid.
class InstallCommand : public Command {
public:
    InstallCommand() = default;
    InstallCommand(Morph& host, std::unique_ptr<Component> component);

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override;

private:
    Handle<Morph> host_;
    std::unique_ptr<Component> component_;
};

}  // namespace errant
