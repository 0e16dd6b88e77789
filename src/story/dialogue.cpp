#include <fmt/format.h>
#include <errant/playground/factions.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/dialogue.hpp>
#include <ranges>

namespace errant {
namespace {

// Those that a `Conversation` fills.
const std::vector<std::string>& blanksOfDialogue() {
    static const std::vector<std::string> all{"speaker", "listener", "news", "errand", "victory"};
    return all;
}

}  // namespace

void Dialogue::Choice::describe(Fields& fields) {
    fields("text", text);
    fields("to", to);
    fields("if", conditions);
    fields("do", effects);
    fields("once", isOnce);
    fields("teases", teases);
    fields.require(!text.empty(), R"(a choice needs a "text")");
    text.allowOnly(fields, blanksOfDialogue());
}

void Dialogue::Line::describe(Fields& fields) {
    fields("says", says);
    fields("choices", choices);
    fields("to", to);
    fields("if", conditions);
    fields("do", effects);
    fields.require(!says.empty(), R"(a line needs something that it "says")");
    says.allowOnly(fields, blanksOfDialogue());
}

Dialogue::Dialogue(Lines lines, std::vector<std::string> start)
    : Offer("talk to", Seconds(0.1)), lines_(std::move(lines)), start_(std::move(start)) {
    if (const auto found = faults(); !found.empty())
        throw Error("in a dialogue, " + found.front().second);
}

std::vector<std::pair<std::string, std::string>> Dialogue::faults() const {
    constexpr std::size_t most = 50;
    std::vector<std::pair<std::string, std::string>> missing;
    std::set<std::string_view> reached;
    std::vector<const Line*> waiting;
    std::map<std::string, std::string> reasons;
    const auto follow = [&](const std::vector<std::string>& names, std::string hindrance) {
        for (const std::string& name : names) {
            const auto line = lines_.find(name);
            if (line == lines_.end()) {
                missing.emplace_back(name, fmt::format(R"(there is no line "{:.60}")", name));
            } else if (!hindrance.empty()) {
                reasons.try_emplace(name, hindrance);
            } else {
                if (reached.insert(name).second) waiting.push_back(&line->second);
                if (line->second.conditions.empty())
                    hindrance = fmt::format(R"("{:.60}" comes before it, and has no "if")", name);
            }
        }
    };
    const auto followAll = [&](const Line& line, const std::string& hindrance) {
        for (const Choice& choice : line.choices) follow(choice.to, hindrance);
        const bool hasSureChoice = std::ranges::any_of(line.choices, [](const Choice& each) {
            return each.conditions.empty() && !each.isOnce;
        });
        follow(line.to, hindrance.empty() && hasSureChoice
                            ? "the line before it always has a choice open"
                            : hindrance);
    };
    follow(start_, {});
    while (!waiting.empty()) {
        const Line* line = waiting.back();
        waiting.pop_back();
        followAll(*line, {});
    }
    const auto unreached =
        lines_ |
        std::views::filter([&](const auto& each) { return !reached.contains(each.first); }) |
        std::ranges::to<Lines>();
    for (const auto& [name, line] : unreached)
        followAll(line, fmt::format(R"(nor can "{:.60}", which leads to it)", name));
    // A name that is misspelt leaves its line out of reach, which is no fault of its own.
    std::vector<std::pair<std::string, std::string>> found = missing;
    for (const auto& [name, line] : missing.empty() ? unreached : Lines()) {
        reasons.try_emplace(name, "nothing leads to it");
        found.emplace_back(name, fmt::format(R"(the line "{:.60}" cannot be reached: {})", name,
                                             reasons.at(name)));
    }
    found.resize(std::min(found.size(), most));
    return found;
}

const Dialogue::Lines::value_type* Dialogue::firstOpen(const std::vector<std::string>& names,
                                                       const Occasion& occasion) const {
    for (const std::string& name : names) {
        const auto line = lines_.find(name);
        if (line != lines_.end() && line->second.conditions.hold(occasion)) return &*line;
    }
    return nullptr;
}

std::string Dialogue::verbFor(const Sprite& actor, const Sprite& thing) const {
    const auto* talk = actor.agency().find<Conversation>();
    const bool isOpen = &actor != &thing && !lines_.empty() && !Factions::areFoes(actor, thing) &&
                        (talk == nullptr || talk->partner() != &thing);
    return isOpen ? Offer::verbFor(actor, thing) : std::string();
}

void Dialogue::carryOut(Sprite& actor, Sprite& thing) { Conversation::begin(actor, thing); }

void Dialogue::describe(Fields& fields) {
    fields("lines", lines_);
    fields("start", start_);
    Offer::describe(fields);
    fields.internal("spent", spent_);
    if (!fields.inContent()) return;
    for (const auto& [word, message] : faults()) fields.refuseWord(word, message);
}

}  // namespace errant
