#include "hud/choice_row.hpp"
#include "hud/hero_part.hpp"
#include "hud/worth_showing.hpp"

#include <errant/hud/journal_panel.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/journal.hpp>
#include <errant/story/story_goal.hpp>
#include <errant/story/trade.hpp>

#include <fmt/format.h>
#include <ranges>

namespace errant {
namespace {

struct JournalLine {
    enum class Kind : std::uint8_t { page, title, plain, faint, done, failed };

    std::string text;
    Kind kind = Kind::plain;
};

using JournalLines = std::vector<JournalLine>;

TextStyle styleOfLine(JournalLine::Kind kind, double width) {
    using enum JournalLine::Kind;
    switch (kind) {
        case page: return {.size = 21, .font = Font::bold(), .wrapWidth = width};
        case title:
            return {.size = 15, .color = theme::accent, .font = Font::bold(), .wrapWidth = width};
        case faint: return {.size = 13, .color = theme::dimText, .wrapWidth = width};
        case done: return {.size = 14, .color = Color::hex(0x8fc48a), .wrapWidth = width};
        case failed: return {.size = 14, .color = theme::refusal, .wrapWidth = width};
        default: return {.size = 14, .wrapWidth = width};
    }
}

/// As many as fit in `room` points, each a label.
void layLines(Morph& column, std::span<const JournalLine> lines, double width, double room) {
    std::vector<Morph*> labels = column.submorphs();
    for (std::size_t i = 0; i < std::max(labels.size(), lines.size()); ++i) {
        if (i >= lines.size() || room < 0) {
            if (i < labels.size()) labels[i]->setVisible(false);
            continue;
        }
        auto& label = i < labels.size() ? static_cast<Label&>(*labels[i]) : column.add<Label>();
        const TextStyle style = styleOfLine(lines[i].kind, width);
        if (style.color != label.style().color || style.size != label.style().size ||
            style.wrapWidth != label.style().wrapWidth)
            label.setStyle(style);
        label.setText(lines[i].text);
        room -= label.size().y + 5;
        // A title needs room for a line under it.
        if (lines[i].kind == JournalLine::Kind::title && room < 40) room = -1;
        label.setVisible(room >= 0);
    }
}

std::vector<std::string> shownTexts(const Morph& within) {
    std::vector<std::string> all;
    for (const Morph* each : within.isVisible() ? within.submorphs() : std::vector<Morph*>()) {
        if (const auto* label = dynamic_cast<const Label*>(each);
            label != nullptr && label->isVisible())
            all.push_back(label->text());
        all.append_range(shownTexts(*each));
    }
    return all;
}

void addSteps(JournalLines& lines, const Errand& errand, const Sprite& hero, bool withThoseMet) {
    using enum JournalLine::Kind;
    const Playground& playground = hero.playground();
    for (StoryGoal::Step& step : StoryGoal::stepsOf(*errand.goal, hero)) {
        const bool isMet = step.outlook == QuestGoal::Outlook::met;
        if (isMet && !withThoseMet) continue;
        step.text.labels.insert(errand.brief.labels.begin(), errand.brief.labels.end());
        std::string text = step.text.inWords(playground);
        if (step.needed > 1)
            text += fmt::format(" ({} / {})", std::min(step.count, step.needed), step.needed);
        lines.push_back({text, isMet ? done : plain});
        if (step.place && !isMet) lines.push_back({directionsTo(playground, *step.place), faint});
    }
}

void addErrand(JournalLines& lines, const Errand& errand, const Sprite& hero) {
    using enum JournalLine::Kind;
    const Playground& playground = hero.playground();
    const std::string heading = playground.text(errand.heading());
    if (errand.status == Errand::Status::done)
        return lines.push_back({playground.text("Done: ") + heading, done});
    const bool isOpen = hud::isOpenErrand(errand);
    lines.push_back(isOpen ? JournalLine{heading, title}
                           : JournalLine{playground.text("Failed: ") + heading, failed});
    if (isOpen && !errand.brief.empty()) lines.push_back({errand.brief.inWords(playground), faint});
    if (isOpen) addSteps(lines, errand, hero, true);
    for (const Sentence& note : errand.notes)
        lines.push_back({note.inWords(playground), isOpen ? failed : faint});
}

JournalLines questLines(const Journal& journal) {
    JournalLines lines;
    for (const bool isOpen : {true, false}) {
        for (const Errand& errand : journal.errands() | std::views::reverse) {
            if (hud::isOpenErrand(errand) == isOpen) addErrand(lines, errand, journal.sprite());
        }
    }
    return lines;
}

}  // namespace

QuestTracker::QuestTracker(Playground& playground, double width)
    : ColumnLayout({.gap = 3, .padding = 11, .background = theme::panel}),
      playground_(playground),
      width_(width) {
    setVisible(false);
    setStepTime(0.2s);
}

std::vector<std::string> QuestTracker::lines() const { return shownTexts(*this); }

void QuestTracker::step(Seconds /*dt*/) {
    constexpr double room = 380;
    JournalLines all;
    if (const auto* purse = hud::herosOwn<Purse>(playground_))
        all.push_back(
            {fmt::format("{} {}", Purse::coinsOf(purse->sprite()), playground_->text("coins"))});
    if (const auto* journal = hud::herosOwn<Journal>(playground_)) {
        for (const Errand& errand :
             journal->errands() | std::views::reverse | std::views::filter(hud::isOpenErrand)) {
            all.push_back({playground_->text(errand.heading()), JournalLine::Kind::title});
            addSteps(all, errand, journal->sprite(), false);
        }
    }
    setVisible(!all.empty());
    layLines(*this, all, width_, room);
}

JournalPanel::JournalPanel(World& world, Playground& playground)
    : RowLayout({.gap = 28,
                 .padding = 22,
                 .background = theme::panel.withAlpha(0.97),
                 .cornerRadius = 12}),
      world_(world),
      playground_(playground),
      quests_(add<ColumnLayout>(LayoutStyle{.gap = 5})),
      facts_(add<ColumnLayout>(LayoutStyle{.gap = 5})) {
    setVisible(false);
    world.actions().bindIfFree("journal", {Key::j});
    world.actions().onPress("journal", [panel = Handle(*this)] {
        if (panel) panel->setOpen(!panel->isOpen_);
    });
}

void JournalPanel::setOpen(bool open) {
    isOpen_ = open;
    scrolled_ = 0;
}

std::vector<std::string> JournalPanel::lines() const { return shownTexts(*this); }

void JournalPanel::step(Seconds /*dt*/) {
    const auto* intel = hud::herosOwn<Intel>(playground_);
    const auto* journal = hud::herosOwn<Journal>(playground_);
    isOpen_ = isOpen_ && (intel != nullptr || journal != nullptr);
    hud::showWithKeyboard(*this, world_, isOpen_);
    if (!isOpen_) return;
    JournalLines quests = journal != nullptr ? questLines(*journal) : JournalLines();
    JournalLines facts;
    if (intel != nullptr) {
        for (const Fact& fact :
             intel->facts() | std::views::reverse | std::views::filter(hud::isWorthShowing))
            facts.push_back({fact.inWords(*playground_)});
    }
    scrolled_ = std::min(scrolled_, std::max({quests.size(), facts.size(), 1UZ}) - 1);
    const auto lay = [&](Morph& column, JournalLines& lines, const char* heading) {
        if (lines.empty())
            lines.push_back({playground_->text("Nothing yet"), JournalLine::Kind::faint});
        lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(
                                                       std::min(scrolled_, lines.size() - 1)));
        lines.insert(lines.begin(), {playground_->text(heading), JournalLine::Kind::page});
        layLines(column, lines, std::min(310.0, world_.size().x / 2.6), world_.size().y - 150);
    };
    lay(quests_, quests, "Quests");
    lay(facts_, facts, "What you know");
}

bool JournalPanel::wantsEvent(const Event& event) const {
    if (event.kind == EventKind::focusGained) return event.key != Key::tab;
    return event.kind == EventKind::wheel ||
           (event.kind == EventKind::keyDown &&
            hud::meaningOf(event.key, world_.actions()) != hud::PanelKey::none);
}

void JournalPanel::handleEvent(const Event& event) {
    using enum hud::PanelKey;
    hud::PanelKey key =
        event.kind == EventKind::keyDown ? hud::meaningOf(event.key, world_.actions()) : none;
    if (event.kind == EventKind::wheel) key = event.strength > 0 ? up : down;
    if (key == up) scrolled_ = std::max(scrolled_, 1UZ) - 1;
    if (key == down) ++scrolled_;
    if (key == leave || key == choose) setOpen(false);
}

}  // namespace errant
