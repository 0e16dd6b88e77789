#include "party.hpp"

using namespace errant;

namespace {

// Each of these posts a command, so that a recording has the change.

template <class Mode>
void switchTo(Playground& playground) {
    playground.post<InstallCommand>(playground, create<Mode>());
}

void changeLight(Playground& playground) {
    playground.post<InstallCommand>(playground,
                                    create<Daylight>(Daylight::of(playground) < 1 ? 1 : 0));
}

void changeGrid(Playground& playground) {
    const Handle<Sprite> hero(playground.hero());
    for (Sprite* each : Party::membersIn(playground)) {
        std::unique_ptr<MoveGrid> next = create<SquareGrid>(5.5, 1.2);
        if (hero.find<SquareGrid>() != nullptr) next = create<HexGrid>();
        if (hero.find<HexGrid>() != nullptr) next = create<OrganicGrid>();
        playground.post<InstallCommand>(*each, std::move(next));
    }
}

/// Says how time passes, and how the party stands.
class PartyPanel : public ColumnLayout {
public:
    explicit PartyPanel(Playground& playground)
        : ColumnLayout({.gap = 5, .padding = 11, .background = theme::panel}),
          playground_(playground) {
        for (const char* name :
             {"Real time", "Interrupted", "Simultaneous turns", "Alternating turns"})
            modes_.emplace_back(add<Label>(std::to_string(modes_.size() + 1) + "   " + name,
                                           TextStyle{.size = 13}));
        party_ = add<Label>("", TextStyle{.size = 13, .wrapWidth = 190});
        setStepTime(0.1s);
        step({});
    }

    void step(Seconds /*dt*/) final {
        const Agency& agency = playground_.agency();
        const std::array isOn{
            agency.find<TimeMode>() == nullptr || agency.find<RealTime>() != nullptr,
            agency.find<InterruptedTime>() != nullptr, agency.find<SimultaneousTurns>() != nullptr,
            agency.find<AlternatingTurns>() != nullptr};
        for (std::size_t i = 0; i < isOn.size(); ++i) {
            const Color color = isOn.at(i) ? theme::accent : theme::dimText;
            if (modes_[i]->style().color != color)
                modes_[i]->setStyle({.size = 13, .color = color});
        }
        std::string lines;
        for (const Sprite* each : Party::membersIn(playground_))
            lines += (lines.empty() ? "" : "\n") + each->name() + ": " + stateOf(*each);
        party_->setText(lines);
    }

private:
    [[nodiscard]] static std::string stateOf(const Sprite& member) {
        const Agency& agency = member.agency();
        const auto* grid = agency.find<MoveGrid>();
        if (agency.find<Stunned>() != nullptr) return "stunned";
        if (agency.find<Follow>() != nullptr) return "follows";
        if (grid != nullptr && grid->isWinded() && member.playground().isWaiting())
            return "out of breath";
        return &member == member.playground().hero() ? "leads" : "acts alone";
    }

    Playground& playground_;
    std::vector<Handle<Label>> modes_;
    Handle<Label> party_;
};

}  // namespace

void addPartyHud(World& world, Playground& playground) {
    const auto on = [&](const char* action, Key key, void (*respond)(Playground&)) {
        world.actions().bind(action, {key});
        world.actions().onPress(action, [respond, &playground] { respond(playground); });
    };
    on("real time", Key::num1, switchTo<RealTime>);
    on("interrupted time", Key::num2, switchTo<InterruptedTime>);
    on("simultaneous turns", Key::num3, switchTo<SimultaneousTurns>);
    on("alternating turns", Key::num4, switchTo<AlternatingTurns>);
    on("night", Key::n, changeLight);
    on("grid", Key::g, changeGrid);
    on("slower", Key::minus, [](Playground& own) { own.setPace(std::max(0.125, own.pace() / 2)); });
    on("faster", Key::equal, [](Playground& own) { own.setPace(std::min(8.0, own.pace() * 2)); });
    world.add<TurnCursor>(world, playground);
    world.add<Pinned>(Vec2{0, 0.5}).add<PartyPanel>(playground);
}
