#include "app/program/reference_sketch.hpp"

#include "content/typed_color.hpp"

#include <errant/behavior/quest.hpp>
#include <errant/core/dice.hpp>
#include <errant/story/board_rules.hpp>
#include <errant/story/requirement.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

namespace errant::reference {
namespace {

// The one range that an `Angle` announces, which is all that tells it from a number.
constexpr double widestAngle = 1e6;

// Without its namespaces, or the word that marks it as the form in which content has it.
std::string shortName(const std::type_info& type) {
    std::string name;
    const std::string full = cppName(type);
    for (const auto scope : std::views::split(full, std::string_view("::"))) {
        std::string_view part(scope);
        if (part.empty() || std::isupper(static_cast<unsigned char>(part.front())) == 0) continue;
        for (const std::string_view mark : {"Typed", "Described"}) {
            if (part.starts_with(mark) && part != mark) part.remove_prefix(mark.size());
        }
        name += name.empty() ? "" : ".";
        name += part;
    }
    return name.empty() ? full : name;
}

std::string familyName(const std::type_info& base) {
    if (base == typeid(Requirement)) return "Condition";
    if (base == typeid(BoardRules)) return "Board rules";
    return base == typeid(QuestGoal) ? "Goal" : shortName(base);
}

std::string figure(double number) {
    std::string text = fmt::format("{:.6g}", number);
    if (const std::size_t at = text.find('e'); at != std::string::npos)
        text = text.substr(0, at + 1) + std::to_string(std::stoi(text.substr(at + 1)));
    return text;
}

std::string bounds(FieldRange range) {
    const bool hasLeast = std::isfinite(range.least);
    if (!std::isfinite(range.most)) return hasLeast ? " from " + figure(range.least) + " up" : "";
    return hasLeast ? fmt::format(" from {} to {}", figure(range.least), figure(range.most))
                    : " up to " + figure(range.most);
}

std::string inQuotes(std::string_view text) {
    return text.empty() ? "" : fmt::format("\"{}\"", text);
}

std::string choices(std::span<const std::string_view> names) {
    std::vector<std::string_view> spelt(names.begin(), names.end());
    std::erase(spelt, "");
    return fmt::format("one of `{}`", fmt::join(spelt, "`, `"));
}

std::string linkTo(const Entry& record) {
    return fmt::format("[{}](#{})", record.name, anchorOf(record.name));
}

}  // namespace

std::string anchorOf(std::string_view heading) {
    std::string anchor;
    for (const char letter : heading) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == ' ') anchor += '-';
        if (std::isalnum(byte) != 0 || letter == '-' || letter == '_' || byte > 127)
            anchor += static_cast<char>(std::tolower(byte));
    }
    return anchor;
}

std::optional<Entry> Sketch::entryOf(const TypeDefinition& definition) {
    frames_ = {Frame{}};
    try {
        Fields fields(*this);
        definition.make()->describe(fields);
    } catch (const std::exception&) {
        return std::nullopt;
    }
    Entry entry = pop().entry;
    entry.name = definition.name;
    return entry;
}

std::vector<Entry> Sketch::records() const {
    return records_ | std::views::transform(&Record::entry) | std::ranges::to<std::vector>();
}

bool Sketch::openField(std::string_view name, bool mayTakeBareValue) {
    Frame& frame = frames_.back();
    if (frame.isInner) return false;
    range_ = {};
    const bool isFirst = std::ranges::none_of(frame.entry.fields, &Field::takesBareValue);
    frame.entry.fields.push_back(
        {.name = std::string(name), .takesBareValue = mayTakeBareValue && isFirst});
    return true;
}

bool Sketch::whole() {
    frames_.back().isWhole = true;
    return openField("", true);
}

bool Sketch::repeats(std::string_view key) {
    frames_.back().entry.repeatKey = key;
    return whole();
}

void Sketch::expectObject(const std::type_info& base, ClassTest fits) {
    std::string noun = familyName(base);
    const std::string title = noun.ends_with('s') ? noun : noun + 's';
    if (!std::ranges::contains(families_, title, &Family::title))
        families_.push_back({title, fits});
    noun.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(noun.front())));
    expectedObject_ = fmt::format("[{}](#{})", noun, anchorOf(title));
}

bool Sketch::present(bool isPresent) {
    if (expectedObject_.empty()) {
        frames_.back().isNull = !isPresent;
        return true;
    }
    give({std::exchange(expectedObject_, {})});
    return false;
}

void Sketch::beginRecord() {
    const std::type_info* type = std::exchange(expectedRecord_, nullptr);
    const bool isInner = type == nullptr || std::ranges::any_of(frames_, [&](const Frame& outer) {
                             return outer.type != nullptr && *outer.type == *type;
                         });
    frames_.push_back({.type = type, .isInner = isInner});
}

void Sketch::endRecord() {
    const Frame frame = pop();
    if (frame.type == nullptr) return give({"object"});
    if (!frame.entry.whole.empty()) return give({frame.entry.whole});
    if (!frame.isInner) keep(frame);
    give({linkTo(recordOf(*frame.type).entry)});
}

// A default that depends on which field holds the record is not the record's.
void Sketch::keep(const Frame& frame) {
    Record& record = recordOf(*frame.type);
    if (!std::exchange(record.isSketched, true)) record.entry.fields = frame.entry.fields;
    for (auto [kept, met] : std::views::zip(record.entry.fields, frame.entry.fields)) {
        if (kept.value.initial != met.value.initial) kept.value.initial.clear();
    }
}

Sketch::Record& Sketch::recordOf(const std::type_info& type) {
    for (Record& record : records_) {
        if (*record.type == type) return record;
    }
    std::string name = shortName(type);
    while (!headings_.insert(anchorOf(name)).second) name += " value";
    return records_.emplace_back(Record{&type, {.name = name}});
}

std::size_t Sketch::beginItems(bool isTable) {
    frames_.push_back({.kind = isTable ? Frame::Kind::table : Frame::Kind::items});
    return 1;
}

std::size_t Sketch::beginList(std::size_t size) {
    frames_.push_back({.kind = Frame::Kind::tuple});
    return size;
}

void Sketch::endList() {
    const Frame frame = pop();
    std::vector<std::string> types;
    std::vector<std::string> initials;
    for (const Field& item : frame.entry.fields) {
        types.push_back(item.value.type);
        initials.push_back(item.value.initial);
    }
    if (types.empty()) types.push_back(Value().type);

    if (frame.kind == Frame::Kind::items) return give({"list of " + types.front()});
    if (frame.kind == Frame::Kind::table) return give({"table " + types.front()});
    if (frames_.back().kind == Frame::Kind::table)
        return give({types.front() == "text"
                         ? "of " + types.back()
                         : fmt::format("from {} to {}", types.front(), types.back())});
    if (types.size() == 1) return give({"list of one " + types.front()});
    give({fmt::format("\\[{}\\]", fmt::join(types, ", ")),
          std::ranges::contains(initials, "") ? ""
                                              : fmt::format("[{}]", fmt::join(initials, ", "))});
}

Sketch::Frame Sketch::pop() {
    Frame frame = std::move(frames_.back());
    frames_.pop_back();
    if (frame.isWhole && !frame.entry.fields.empty()) {
        frame.entry.whole = frame.entry.fields.back().value.type;
        frame.entry.fields.clear();
    }
    return frame;
}

void Sketch::give(Value value) {
    Frame& frame = frames_.back();
    if (std::exchange(frame.isNull, false)) value.initial.clear();
    if (frame.kind != Frame::Kind::record || frame.entry.fields.empty())
        frame.entry.fields.emplace_back();
    frame.entry.fields.back().value = std::move(value);
}

// A number that starts outside its range stands for "not given".
void Sketch::giveNumber(std::string_view noun, double initial) {
    const bool isAngle = range_.least == -widestAngle && range_.most == widestAngle;
    const bool isValid = initial >= range_.least && initial <= range_.most;
    give({isAngle ? "angle" : fmt::format("{}{}", noun, bounds(range_)),
          isValid && std::isfinite(initial) ? figure(initial) : ""});
}

void Sketch::value(bool& value) { give({"boolean", value ? "true" : "false"}); }
void Sketch::value(double& value) { giveNumber("number", value); }
void Sketch::value(std::int64_t& value) { giveNumber("integer", static_cast<double>(value)); }
void Sketch::value(std::uint64_t& value) {
    range_.least = std::max(0.0, range_.least);
    giveNumber("integer", static_cast<double>(value));
}
void Sketch::value(std::string& value) { give({"text", inQuotes(value)}); }

void Sketch::numbers(std::span<double> values) {
    give({(values.size() == 2 ? "pair" : fmt::format("{} numbers", values.size())) + bounds(range_),
          fmt::format("[{}]", fmt::join(values | std::views::transform(figure), ", "))});
}

void Sketch::color(std::uint32_t& rgba) {
    const std::type_info& type = typeid(content::TypedColor);
    if (Record& record = recordOf(type); !record.isSketched) {
        frames_.push_back({.kind = Frame::Kind::tuple});
        content::TypedColor typed;
        Fields(*this).value(typed);
        frames_.pop_back();
    }
    const bool isOpaque = (rgba & 0xffU) == 0xffU;
    give({linkTo(recordOf(type).entry),
          isOpaque ? fmt::format("\"#{:06x}\"", rgba >> 8U) : fmt::format("\"#{:08x}\"", rgba)});
}

void Sketch::dice(Dice& dice) { give({"dice" + bounds(range_), inQuotes(dice.text())}); }

void Sketch::enumerator(std::int64_t& value, std::span<const std::string_view> names) {
    const auto index = static_cast<std::size_t>(value);
    give({choices(names), index < names.size() ? inQuotes(names[index]) : ""});
}

void Sketch::reference(std::string& id, bool /*isContained*/) { give({"template", inQuotes(id)}); }

void Sketch::file(std::shared_ptr<const void>& /*value*/, Decode /*decode*/) { give({"file"}); }

void Sketch::named(std::shared_ptr<const void>& /*value*/, const NamedKind& kind) {
    give({fmt::format("template with `{}`, or {}", kind.component, choices(kind.builtInNames))});
}

void Sketch::link(detail::Row& /*row*/, LinkTest /*accepts*/) { give({"sprite"}); }

}  // namespace errant::reference
