// The content reference, from the same `describe` that reads content.

#include "app/program/reference.hpp"

#include "app/program/reference_sketch.hpp"
#include "content/vocabulary.hpp"

#include <errant/behavior/mission.hpp>
#include <errant/core/state.hpp>
#include <errant/playground/sprite.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <ranges>

namespace errant {
namespace reference {
namespace {

using content::Word;

constexpr std::string_view preface = R"(# Content reference

Every name that JSON content can use, with its fields. [The modder's guide](modding.md) explains how
to write them, and each system's page says what they do. `errant reference` prints this page from the
classes themselves, so it is not edited by hand. Add `--plugin FILE` to see a plug-in's classes too.

The field in **bold** takes a bare value, so `{"Wander": 4}` is `{"Wander": {"radius": 4}}`. A value
after = is the default. Lengths are in metres and times in seconds. Some fields are required, or must
fit with others, as a dungeon's sizes must: `errant check` tells you when one does not.

| Type | Is written as |
|---|---|
| number, integer | `2.5`, `3`, or [by chance](modding.md#chance) |
| angle | Degrees, clockwise from east |
| pair | Two numbers: a point `[x, y]`, a size, or a least and a most |
| dice | `"1d6+2"`, rolled at each use; or an integer |
| template | The `Id` of a template |
| sprite | `"hero"`, or the `Id` of a template for the nearest of that kind |
| file | A path from the JSON file |
| list | `[a, b]`, or one item alone |
| table | An object, whose keys you choose |
| component, effect, condition, goal | `{"Name": fields}`, as listed below |
)";

struct Section {
    std::string title;
    std::string_view lead{};
    std::vector<Entry> entries{};
};

// A sketch cannot see what a list holds at first, but a dump can.
void addListDefaults(Entry& entry, const Word& word, const TypeRegistry& types) {
    nlohmann::json state;
    try {
        state = nlohmann::json::parse(stateAsJson(*word.sample, types)).at("root");
    } catch (const std::exception&) {
        return;
    }
    for (Field& field : entry.fields) {
        const auto items = state.find(field.name);
        if (!field.value.type.starts_with("list of") || items == state.end()) continue;
        if (items->is_array() && !items->empty() && items->front().is_primitive())
            field.value.initial = items->dump();
    }
}

bool isSame(const Field& first, const Field& second) {
    return first.name == second.name && first.value.type == second.value.type &&
           first.value.initial == second.value.initial;
}

std::string lineOf(const Field& field) {
    const auto& [type, initial] = field.value;
    return fmt::format("- {0}`{1}`{0}: {2}{3}\n", field.takesBareValue ? "**" : "", field.name,
                       type, initial.empty() ? "" : fmt::format(" = `{}`", initial));
}

std::string textOf(const Entry& entry) {
    std::string text = fmt::format("\n### {}\n\n", entry.name);
    if (entry.repeatKey) {
        text += entry.repeatKey->empty()
                    ? "It repeats.\n\n"
                    : fmt::format("It repeats, once for each `{}`.\n\n", *entry.repeatKey);
    }
    if (!entry.whole.empty()) text += fmt::format("- Its whole value: {}\n", entry.whole);
    for (const Field& field : entry.fields) text += lineOf(field);
    return text;
}

// Takes out of the entries the fields that all of them have.
std::vector<Field> takeCommonFields(std::vector<Entry>& entries) {
    auto listed =
        entries | std::views::filter([](const Entry& each) { return each.whole.empty(); });
    if (std::ranges::distance(listed) < 3) return {};
    std::vector<Field> common = listed.front().fields;
    const auto isAmong = [](const Field& field, const std::vector<Field>& others) {
        return std::ranges::any_of(others, [&](const Field& each) { return isSame(field, each); });
    };
    for (const Entry& entry : listed)
        std::erase_if(common, [&](const Field& field) { return !isAmong(field, entry.fields); });
    for (Entry& entry : listed)
        std::erase_if(entry.fields, [&](const Field& field) { return isAmong(field, common); });
    for (Field& field : common) field.takesBareValue = false;
    return common;
}

std::string textOf(Section section) {
    std::ranges::sort(section.entries, {}, &Entry::name);
    std::string text = fmt::format("\n## {}\n", section.title);
    if (!section.lead.empty()) text += fmt::format("\n{}\n", section.lead);
    const std::vector<Field> common = takeCommonFields(section.entries);
    if (!common.empty()) text += "\nAll have these fields:\n\n";
    for (const Field& field : common) text += lineOf(field);

    std::vector<std::string> links;
    std::vector<std::string> plain;
    std::string body;
    for (const Entry& entry : section.entries) {
        if (entry.fields.empty() && entry.whole.empty()) {
            plain.push_back(entry.name);
        } else {
            links.push_back(fmt::format("[{}](#{})", entry.name, anchorOf(entry.name)));
            body += textOf(entry);
        }
    }
    if (!links.empty()) text += fmt::format("\n{}\n", fmt::join(links, " · "));
    if (!plain.empty()) {
        text += fmt::format("\nWith no {}fields: `{}`.\n", common.empty() ? "" : "other ",
                            fmt::join(plain, "`, `"));
    }
    return text + body;
}

class Page {
public:
    explicit Page(const TypeRegistry& types)
        : types_(types), vocabulary_(types), words_(vocabulary_.all()), sketch_(headings()) {
        for (const Word* word : words_) {
            if (word->sample) learn(*word);
        }
    }

    [[nodiscard]] std::string text() const {
        std::vector<std::string> contents;
        std::string body;
        const auto add = [&](Section section) {
            if (section.entries.empty()) return;
            contents.push_back(fmt::format("[{}](#{})", section.title, anchorOf(section.title)));
            body += textOf(std::move(section));
        };
        for (Section& section : sections()) add(std::move(section));
        add({"Records", "The values of the fields above. Each is an object, or a bare value.",
             recordsLinkedFrom(body)});
        return fmt::format("{}\n{}\n{}", preface, fmt::join(contents, " · "), body);
    }

private:
    [[nodiscard]] std::set<std::string> headings() const {
        std::set<std::string> anchors;
        for (const Word* word : words_) anchors.insert(anchorOf(word->name));
        return anchors;
    }

    void learn(const Word& word) {
        std::optional<Entry> entry = sketch_.entryOf(*word.definition);
        if (!entry) return;
        if (word.kind == Word::Kind::sprite) {
            for (Field& field : entry->fields) {
                field.name = content::capitalised(field.name);
                field.takesBareValue = false;
            }
        } else if (word.kind != Word::Kind::definition) {
            addListDefaults(*entry, word, types_);
        }
        entries_.emplace_back(&word, *std::move(entry));
    }

    // A component that repeats is written as one of its items.
    [[nodiscard]] Entry asWritten(Entry entry) const {
        if (!entry.repeatKey) return entry;
        for (const Entry& record : sketch_.records()) {
            if (!entry.whole.starts_with(fmt::format("list of [{}]", record.name))) continue;
            entry.whole.clear();
            entry.fields = record.fields;
        }
        return entry;
    }

    [[nodiscard]] std::string titleFor(const Word& word) const {
        if (word.kind == Word::Kind::sprite) return "Classes";
        if (word.kind == Word::Kind::definition) return "Definitions";
        if (detail::isKindOf<Mission>(*word.sample)) return "Missions";
        if (detail::isKindOf<Activity>(*word.sample)) return "Activities";
        if (word.kind == Word::Kind::component) return "Components";
        for (const Family& family : sketch_.families()) {
            if (family.fits(*word.sample)) return family.title;
        }
        return "";  // no field can hold one, as with a command
    }

    [[nodiscard]] std::vector<Section> sections() const {
        std::vector<Section> all{
            {"Classes", "What a template's `Class` can be. Write their fields as components."},
            {"Definitions",
             "These are written as components, and make a template a map, a table "
             "or the like."},
            {"Components", "Write one that has no fields as `{\"Solid\": {}}`."},
            {"Missions", "These are components, of which a sprite has one at a time."},
            {"Activities", "These are components too, which a mission usually gives."}};
        for (const auto& [word, entry] : entries_) {
            const std::string title = titleFor(*word);
            if (title.empty()) continue;
            auto section = std::ranges::find(all, title, &Section::title);
            if (section == all.end()) section = all.insert(all.end(), Section{title});
            section->entries.push_back(asWritten(entry));
        }
        return all;
    }

    [[nodiscard]] std::vector<Entry> recordsLinkedFrom(std::string text) const {
        std::vector<Entry> linked;
        std::vector<Entry> rest = sketch_.records();
        const auto isLinked = [&](const Entry& record) {
            return text.contains(fmt::format("(#{})", anchorOf(record.name)));
        };
        for (auto next = std::ranges::find_if(rest, isLinked); next != rest.end();
             next = std::ranges::find_if(rest, isLinked)) {
            text += textOf(linked.emplace_back(*next));
            rest.erase(next);
        }
        return linked;
    }

    const TypeRegistry& types_;
    content::Vocabulary vocabulary_;
    std::vector<const Word*> words_;
    Sketch sketch_;
    std::vector<std::pair<const Word*, Entry>> entries_;
};

}  // namespace
}  // namespace reference

std::string contentReference(const TypeRegistry& types) { return reference::Page(types).text(); }

}  // namespace errant
