#pragma once

#include <errant/playground/playground_component.hpp>
#include <errant/turns/time_modes.hpp>

namespace errant {

/// Runs a playground's time modes. The first of them installs it.
///
/// While the playground waits, a command still gets its tick, but every morph sits that out. A tick
/// that comes with no command, as in a headless run, has those who are awaited wait.
class Timekeeper : public Pacing {
public:
    /// The local mode that has it as a player, or else the playground's; or null.
    static TimeMode* modeOf(const Morph& morph);
    /// False if its mode takes orders, and does not await one from it.
    static bool mayAct(const Sprite& character);
    /// In any mode, local or not.
    static SpriteList awaitedIn(const Playground& playground);

    [[nodiscard]] bool isWaiting() const override;
    void tickBegins(bool wasPrompted) override;
    void tickEnds() override;
    void describe(Fields& fields) override;

    /// Defines the types of this module.
    static void defineTypes(TypeRegistry& types);

private:
    friend TimeMode;

    [[nodiscard]] bool isTurnOf(const Sprite& character) const override {
        return mayAct(character);
    }
    void keepBusy(Sprite& character, Seconds duration) override;
    void addBoard(Sprite& board);

    std::vector<Handle<Sprite>> boards_;
};

}  // namespace errant
