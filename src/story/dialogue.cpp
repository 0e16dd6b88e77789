#include <fmt/format.h>
#include <errant/playground/factions.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/dialogue.hpp>

namespace errant {

void Dialogue::Choice::describe(Fields& fields) {
    fields("text", text);
    fields("to", to);
    fields("if", conditions);
    fields("do", effects);
    fields("once", isOnce);
    fields("teases", teases);
    fields.require(!text.empty(), R"(a choice needs a "text")");
}

void Dialogue::Line::describe(Fields& fields) {
    fields("says", says);
    fields("choices", choices);
    fields("to", to);
    fields("if", conditions);
    fields("do", effects);
    fields.require(!says.empty(), R"(a line needs something that it "says")");
}

Dialogue::Dialogue(Lines lines, std::vector<std::string> start)
    : Offer("talk to", Seconds(0.1)), lines_(std::move(lines)), start_(std::move(start)) {
    if (const auto found = faults(); !found.empty())
        throw Error("in a dialogue, " + found.front().second);
}

std::vector<std::pair<std::string, std::string>> Dialogue::faults() const {
    constexpr std::size_t most = 50;
    std::vector<std::pair<std::string, std::string>> found;
    std::set<std::string_view> reached;
    std::vector<const Line*> waiting;
    const auto follow = [&](const std::vector<std::string>& names, bool isReached) {
        for (const std::string& name : names) {
            const auto line = lines_.find(name);
            if (line == lines_.end()) {
                found.emplace_back(name, fmt::format(R"(there is no line "{:.60}")", name));
                continue;
            }
            if (isReached && reached.insert(name).second) waiting.push_back(&line->second);
            // Those after one that is always said never are.
            isReached = isReached && !line->second.conditions.empty();
        }
    };
    const auto followAll = [&](const Line& line, bool isReached) {
        for (const Choice& choice : line.choices) follow(choice.to, isReached);
        follow(line.to, isReached && std::ranges::none_of(line.choices, [](const Choice& each) {
                            return each.conditions.empty() && !each.isOnce;
                        }));
    };
    follow(start_, true);
    while (!waiting.empty()) {
        const Line* line = waiting.back();
        waiting.pop_back();
        followAll(*line, true);
    }
    for (const auto& [name, line] : lines_) {
        if (reached.contains(name)) continue;
        found.emplace_back(name, fmt::format(R"(the line "{:.60}" cannot be reached)", name));
        followAll(line, false);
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
