#include <errant/behavior/destination.hpp>
#include <errant/core/state.hpp>
#include <errant/story/notable.hpp>
#include <errant/story/scenario.hpp>
#include <errant/story/story_goal.hpp>
#include "story/common.hpp"

#include <fmt/format.h>
#include <ranges>
#include <set>

namespace errant {
namespace {

/// Each is the word at fault, and a message.
std::vector<std::pair<std::string, std::string>> faultsOfStoryline(const Storyline& line) {
    std::vector<std::pair<std::string, std::string>> found;
    for (QuestGoal* goal : {line.errand.goal.get(), line.rivalGoal.get()}) {
        for (const Target* target :
             goal != nullptr ? StoryGoal::targetsOf(*goal) : std::vector<Target*>()) {
            if (!target->role().empty() && !line.cast.contains(target->role()))
                found.emplace_back(
                    target->role(),
                    fmt::format(R"(the role "{:.60}" is not in the cast)", target->role()));
        }
    }
    if (line.cast.contains("rival") != (line.rivalGoal != nullptr))
        found.emplace_back(line.rivalGoal ? "rivalGoal" : "rival",
                           R"(a "rival" and a "rivalGoal" go together)");
    return found;
}

std::string faultOfScenario(const Scenario::Options& options) {
    std::set<std::string_view> names;
    for (const auto* lines : {&options.victories, &options.errands}) {
        for (const Storyline& line : *lines) {
            if (!names.insert(line.errand.name).second)
                return fmt::format(R"(two storylines are called "{:.60}")", line.errand.name);
            if (lines == &options.errands && !line.cast.contains("giver"))
                return fmt::format(R"(the errand "{:.60}" needs a "giver" in its cast)",
                                   line.errand.name);
        }
    }
    return {};
}

}  // namespace

void Storyline::Role::describe(Fields& fields) {
    fields("kind", kind);
    fields("recast", isRecast);
    fields.require(!kind.empty(), R"(a role needs a "kind")");
}

void Storyline::describe(Fields& fields) {
    errand.describe(fields);
    fields("cast", cast);
    fields("pitch", pitch);
    fields("epilogue", epilogue);
    fields("rivalGoal", rivalGoal);
    fields("rivalWaits", rivalWaits, {.least = 0, .most = 1e6});
    fields("weight", weight, {.least = 1e-6, .most = 1e6});
    if (!fields.inContent()) return;
    for (const auto& [word, message] : faultsOfStoryline(*this)) fields.refuseWord(word, message);
    if (cast.empty()) return;
    auto blanks = std::ranges::to<std::vector>(cast | std::views::keys);
    errand.brief.allowOnly(fields, blanks);
    epilogue.allowOnly(fields, blanks);
    for (const std::string& role : cast | std::views::keys) blanks.push_back(role + ".where");
    pitch.allowOnly(fields, blanks);
}

void Scenario::Thread::describe(Fields& fields) {
    fields("name", name);
    fields("isVictory", isVictory);
    fields("cast", cast);
    fields("taker", taker);
    fields("wovenAt", wovenAt);
    fields("hasRivalSetOut", hasRivalSetOut);
    fields("seized", seized);
    fields("isOver", isOver);
}

Scenario::Scenario(Options options) : options_(std::move(options)) {
    if (const std::string fault = faultOfScenario(options_); !fault.empty()) throw Error(fault);
    for (const auto* lines : {&options_.victories, &options_.errands}) {
        for (const Storyline& line : *lines) {
            if (!line.errand.goal)
                throw Error(fmt::format(R"(the storyline "{}" has no goal)", line.errand.name));
            if (const auto faults = faultsOfStoryline(line); !faults.empty())
                throw Error(faults.front().second);
        }
    }
}

void Scenario::describe(Fields& fields) {
    fields("victories", options_.victories);
    fields("errands", options_.errands);
    fields("offered", options_.offered, {.least = 0, .most = 1000});
    fields.term("secret", options_.secret, "fact", false);
    if (const std::string fault = fields.inContent() ? faultOfScenario(options_) : "";
        !fault.empty())
        fields.require(false, fault);
    fields.internal("threads", threads_);
}

const Storyline& Scenario::storylineOf(const Thread& thread) const {
    for (const Storyline& line : thread.isVictory ? options_.victories : options_.errands) {
        if (line.errand.name == thread.name && line.errand.goal) return line;
    }
    throw Error(fmt::format(R"(the scenario has no storyline "{}")", thread.name));
}

Sentence Scenario::withCast(Sentence words, const Thread& thread) {
    for (const auto& [role, target] : thread.cast) words.labels[role] = target.label();
    return words;
}

void Scenario::bind(QuestGoal& goal, const Thread& thread) {
    for (Target* target : StoryGoal::targetsOf(goal)) {
        if (const auto found = thread.cast.find(target->role()); found != thread.cast.end())
            *target = found->second;
    }
}

Errand Scenario::errandOf(const Thread& thread) const {
    Errand errand = storylineOf(thread).errand.copy(playground().types());
    errand.brief = withCast(errand.brief, thread);
    bind(*errand.goal, thread);
    if (const auto giver = thread.cast.find("giver"); giver != thread.cast.end())
        errand.giver = giver->second.sprite();
    return errand;
}

std::string Scenario::pitchOf(const Thread* thread) const {
    if (thread == nullptr) return {};
    return withCast(storylineOf(*thread).pitch, *thread)
        .inWords(playground(), [&](std::string_view blank) -> std::optional<std::string> {
            const auto found = thread->cast.find(std::string(blank.substr(0, blank.find('.'))));
            if (found == thread->cast.end() || !blank.ends_with(".where")) return std::nullopt;
            const std::optional<Vec2> place = Destination(found->second.sprite()).point();
            return place ? directionsTo(playground(), *place)
                         : playground().text("no longer to be found");
        });
}

// No one plays in two threads at a time, and the hero in none.
bool Scenario::fill(Thread& thread, const std::string& role, const TemplateId& kind) {
    std::vector<Fact> free = Almanac::survey(playground(), kind);
    std::erase_if(free, [&](const Fact& each) {
        const auto isIn = [&](const Thread& other) {
            return !other.isOver && std::ranges::any_of(other.cast, [&](const auto& part) {
                return part.second.fits(playground(), each);
            });
        };
        const Sprite* hero = playground().hero();
        return (hero != nullptr && each.subject && each.subject->isWithin(*hero)) || isIn(thread) ||
               std::ranges::any_of(threads_, isIn);
    });
    if (free.empty()) return false;
    Target target = Target::inRole(role);
    target.cast(playground().random().pick(free));
    thread.cast.insert_or_assign(role, std::move(target));
    return true;
}

bool Scenario::weave(bool isVictory) {
    const Sprite& hero = *playground().hero();
    std::vector<const Storyline*> left;
    for (const Storyline& line : isVictory ? options_.victories : options_.errands) {
        if (!std::ranges::contains(threads_, line.errand.name, &Thread::name))
            left.push_back(&line);
    }
    while (!left.empty()) {
        double rest = 0;
        for (const Storyline* each : left) rest += each->weight;
        rest *= playground().random().unit();
        const auto drawn = std::find_if(left.begin(), left.end() - 1, [&](const Storyline* each) {
            rest -= each->weight;
            return rest < 0;
        });
        const Storyline& line = **drawn;
        left.erase(drawn);
        Thread thread{
            .name = line.errand.name, .isVictory = isVictory, .wovenAt = playground().now()};
        if (!std::ranges::all_of(
                line.cast,
                [&](const auto& role) { return fill(thread, role.first, role.second.kind); }) ||
            errandOf(thread).goal->outlook(hero) != QuestGoal::Outlook::open)
            continue;
        threads_.push_back(std::move(thread));
        return true;
    }
    return false;
}

}  // namespace errant
