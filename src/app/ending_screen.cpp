#include <errant/app/ending_screen.hpp>
#include <errant/core/log.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/story/company.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/ending.hpp>
#include <errant/story/journal.hpp>
#include <errant/story/trade.hpp>
#include <errant/widgets/button.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/theme.hpp>

#include <fmt/format.h>

namespace errant {
namespace {

class EndingScreen : public Morph {
public:
    EndingScreen(Game& game, World& world, Playground& playground)
        : game_(game), world_(world), playground_(playground) {
        setVisible(false);
        setStepTime(0.1s);
    }

    void step(Seconds /*dt*/) override {
        if (!playground_) return remove();
        const auto* ending = playground_->agency().find<Ending>();
        if (ending == nullptr || !ending->verdict()) return noteDeeds();
        if (!std::exchange(isOver_, true)) {
            if (ending->verdict()->isWon) noteDeeds();
            game_.endAutosave();
            logInfo(fmt::format("the game is {}: {}. {}", ending->verdict()->isWon ? "won" : "lost",
                                ending->verdict()->title.inWords(*playground_),
                                ending->verdict()->text.inWords(*playground_)));
        }
        // The last words are heard out.
        if (playground_->hero() != nullptr &&
            playground_->hero()->agency().find<Conversation>() != nullptr &&
            !playground_->isAutoplaying())
            return;
        setStepping(false);
        setAlarm("show", 1.2s);
    }

    void onAlarm(std::string_view name) override {
        const auto* ending = playground_ ? playground_->agency().find<Ending>() : nullptr;
        if (name == "quit") return game_.quit();
        if (ending != nullptr && ending->verdict()) show(*ending);
    }

    void drawOn(Canvas& canvas) const override {
        canvas.fill(localBounds(), Color::hex(0x05070f).withAlpha(shade_));
    }

    void describe(Fields& fields) override {
        Morph::describe(fields);
        fields("shade", shade_);
    }

private:
    void ownerResized() override { setSize(owner()->size()); }

    // While there is a hero to ask.
    void noteDeeds() {
        const Sprite* hero = playground_->hero();
        if (hero == nullptr) return;
        const auto* journal = hero->agency().find<Journal>();
        const auto* slayings = hero->agency().find<Slayings>();
        questsDone_ = journal != nullptr ? std::ranges::count(journal->errands(),
                                                              Errand::Status::done, &Errand::status)
                                         : 0;
        foesSlain_ = slayings != nullptr ? slayings->creatures() : 0;
        coins_ = Purse::coinsOf(*hero);
    }

    [[nodiscard]] std::string deedsInWords(const Ending& ending) const {
        const Tick seconds = ending.endedAt() / ticksPerSecond;
        std::string words =
            fmt::format("{} {}:{:02}", playground_->text("Time"), seconds / 60, seconds % 60);
        const auto tell = [&](const char* what, std::int64_t count) {
            if (count > 0) words += fmt::format("   ·   {} {}", playground_->text(what), count);
        };
        tell("Quests done", questsDone_);
        tell("Foes slain", foesSlain_);
        tell("Coins", coins_);
        return words;
    }

    void show(const Ending& ending) {
        const Playground& playground = *playground_;
        const Ending::Verdict& verdict = *ending.verdict();
        auto& card = add<Pinned>(Vec2{0.5, 0.42})
                         .add<ColumnLayout>(LayoutStyle{.gap = 18,
                                                        .padding = 34,
                                                        .alignment = Alignment::center,
                                                        .background = theme::panel,
                                                        .cornerRadius = 14});
        const double width = std::min(620.0, size().x - 100);
        card.add<Label>(verdict.title.inWords(playground),
                        TextStyle{.size = 46,
                                  .color = verdict.isWon ? theme::accent : theme::refusal,
                                  .shadow = theme::well,
                                  .font = Font::bold(),
                                  .wrapWidth = width,
                                  .alignment = Alignment::center});
        card.add<Label>(verdict.text.inWords(playground),
                        TextStyle{.size = 19, .wrapWidth = width, .alignment = Alignment::center});
        card.add<Label>(deedsInWords(ending), TextStyle{.size = 15, .color = theme::dimText});
        card.add<Label>(fmt::format("{} {}", playground.text("Seed"), playground.seed()),
                        TextStyle{.size = 15, .color = theme::accent});
        auto& buttons = card.add<RowLayout>(LayoutStyle{.gap = 14});
        auto& again =
            buttons.add<Button>(playground.text("Play again"), [this] { game_.startAnew(); });
        buttons.add<Button>(playground.text("Quit"), [this] { game_.quit(); });
        // What was added after it, such as the menus, stays.
        for (Morph* each = world_.firstSubmorph(); each != this; each = each->nextSibling()) {
            if (each != playground_.get() && each != &world_.hand()) each->setVisible(false);
        }
        setVisible(true);
        tween("shade", verdict.isWon ? 0.35 : 0.7, 0.8s);
        world_.actions().releaseAll();
        world_.hand().setFocus(&again);
        if (playground.isAutoplaying()) setAlarm("quit", 2s);
    }

    Game& game_;
    World& world_;
    Handle<Playground> playground_;
    std::int64_t questsDone_ = 0;
    std::int64_t foesSlain_ = 0;
    std::int64_t coins_ = 0;
    double shade_ = 0;
    bool isOver_ = false;
};

}  // namespace

void addEndingScreen(Game& game, World& world, Playground& playground) {
    world.add<EndingScreen>(game, world, playground);
}

}  // namespace errant
