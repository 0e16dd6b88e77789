#include "content/json.hpp"

#include "content/limits.hpp"

#include <fmt/core.h>
#include <utf8.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace errant::content {
namespace {

// Lets the builder see how far the parser has read.
struct TellingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char& operator*() const { return *at; }
    TellingIterator& operator++() {
        *reached = ++at;
        return *this;
    }
    bool operator==(const TellingIterator& other) const { return at == other.at; }

    const char* at;
    const char** reached;
};

Node::Chance chanceNamed(std::string_view key) {
    const auto* found = std::ranges::find(chanceKeys, key);
    return found != chanceKeys.end() ? static_cast<Node::Chance>(found - chanceKeys.begin() + 1)
                                     : Node::Chance::none;
}

// The names are those that nlohmann's SAX interface calls.
// NOLINTBEGIN(readability-identifier-naming)
class NodeBuilder {
public:
    NodeBuilder(std::string_view text, const SourceFile& file, Nodes& nodes, Faults& faults)
        : text_(text),
          reached_(text.data()),
          counted_(text.data()),
          here_{.file = &file},
          nodes_(nodes),
          faults_(faults) {}

    const Node* build() {
        const bool isWhole = nlohmann::json::sax_parse(
            TellingIterator{text_.begin(), &reached_}, TellingIterator{text_.end(), &reached_},
            this, nlohmann::json::input_format_t::json, true, true);
        return isWhole ? root_ : nullptr;
    }

    bool null() {
        Node& node = nodes_.make(Node::Kind::null, here());
        node.mayBeNull = true;
        return add(node);
    }
    bool boolean(bool truth) {
        Node& node = nodes_.make(Node::Kind::boolean, here());
        node.truth = truth;
        return add(node);
    }
    bool number_integer(std::int64_t number) { return addNumber(static_cast<long double>(number)); }
    bool number_unsigned(std::uint64_t number) {
        return addNumber(static_cast<long double>(number));
    }
    bool number_float(double number, const std::string& /*typed*/) {
        return addNumber(static_cast<long double>(number));
    }
    bool string(std::string& text) { return add(nodes_.makeText(text, here())); }
    static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool key(std::string& text) { return string(text); }
    bool start_object(std::size_t /*size*/) { return open(Node::Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Node::Kind::list); }
    bool end_array() {
        open_.pop_back();
        return true;
    }
    bool end_object() {
        Node& object = *open_.back();
        if (object.members() == 1) noteChance(object);
        if (object.members() > 1) dropRepeatedKeys(object);
        return end_array();
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) {
        const std::string_view read(text_.begin(), reached_);
        const std::size_t before = read.find_last_not_of(" \t\r\n", read.size() - 2);
        const bool closes = read.ends_with(']') || read.ends_with('}');
        std::string_view cause = error.what();
        if (closes && before != std::string_view::npos && read[before] == ',') {
            reached_ = &read[before] + 1;
            cause = "a comma cannot come after the last item";
        } else if (cause.contains("invalid literal")) {
            cause =
                R"(this is no JSON value. Text goes in straight double quotes, "like this"; true, false and null are in lower case; and a number begins with a digit)";
        } else if (const std::size_t start = cause.find(" - "); start != std::string_view::npos) {
            cause.remove_prefix(start + 3);
        } else {
            cause.remove_prefix(cause.find("] ") + 2);
        }
        return refuse(fmt::format("syntax error: {:.200}", cause));
    }

private:
    // The last letter is left out, as it may be the line's end that came after a number.
    const Node& here() {
        const char* end = std::max(reached_, text_.begin() + 1) - 1;
        const auto lines = std::count(std::min(counted_, end), std::max(counted_, end), '\n');
        here_.line = static_cast<std::uint32_t>(here_.line + (end < counted_ ? -lines : lines));
        counted_ = end;
        return here_;
    }

    bool refuse(std::string message) {
        faults_.add(here(), std::move(message));
        return false;
    }

    bool add(const Node& node) {
        if (nodes_.count() > limits::values)
            return refuse(
                fmt::format("the content is too large: the limit is {} values", limits::values));
        if (open_.empty()) {
            root_ = &node;
        } else {
            open_.back()->items.push_back(&node);
        }
        return true;
    }

    bool addNumber(long double number) {
        Node& node = nodes_.make(Node::Kind::number, here());
        node.number = number;
        return add(node);
    }

    bool open(Node::Kind kind) {
        if (open_.size() == limits::nesting)
            return refuse(fmt::format("lists and objects are nested too deeply: the limit is {}",
                                      limits::nesting));
        Node& node = nodes_.make(kind, here());
        const bool fits = add(node);
        open_.push_back(&node);
        return fits;
    }

    static void noteChance(Node& object) {
        object.chance = chanceNamed(object.key(0).text);
        if (object.chance == Node::Chance::none) return;
        object.mayBeNull = std::ranges::any_of(object.value(0).items, [&](const Node* each) {
            const bool isPair = object.chance == Node::Chance::weighted && !each->items.empty();
            return (isPair ? each->items.back() : each)->mayBeNull;
        });
    }

    void dropRepeatedKeys(Node& object) {
        order_.resize(object.members());
        std::ranges::iota(order_, 0UZ);
        std::ranges::sort(order_, {}, [&](std::size_t i) {
            return std::pair(std::string_view(object.key(i).text), i);
        });
        const Node* first = nullptr;
        for (const std::size_t i : order_) {
            const Node& key = object.key(i);
            if (first == nullptr || first->text != key.text) {
                first = &key;
                continue;
            }
            faults_.add(key, fmt::format("duplicate key {}: this object has it on line {} too",
                                         quote(key.text), first->line));
            object.items[2 * i] = object.items[2 * i + 1] = nullptr;
        }
        std::erase(object.items, nullptr);
    }

    std::string_view text_;
    const char* reached_;
    const char* counted_;
    Node here_;
    Nodes& nodes_;
    Faults& faults_;
    const Node* root_ = nullptr;
    std::vector<Node*> open_;
    std::vector<std::size_t> order_;
};
// NOLINTEND(readability-identifier-naming)

std::string scalarAsJson(const Node& node) {
    if (node.isText()) return nlohmann::json(node.text).dump();
    const bool isWhole = node.kind == Node::Kind::number && node.number == std::floor(node.number);
    return isWhole && std::abs(node.number) < 0x1p64L ? fmt::format("{:.0f}", node.number)
                                                      : node.inWords();
}

std::string asJson(const Node& typed, std::size_t indent) {
    const Node& node = typed.meant();
    const bool isObject = node.kind == Node::Kind::object;
    if (!isObject && !node.isList()) return scalarAsJson(node);
    std::vector<std::string> items;
    std::size_t length = indent;
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        const std::string key = isObject ? scalarAsJson(*node.items[i++]) + ": " : "";
        items.push_back(key + asJson(*node.items[i], indent + 2));
        length += items.back().size() + 2;
    }
    const bool isOneLine = indent > 0 && length < 100;
    const std::string margin = isOneLine ? "" : "\n" + std::string(indent, ' ');
    std::string text = isObject ? "{" : "[";
    for (const std::string& item : items) {
        if (&item != items.data()) text += isOneLine ? ", " : ",";
        if (!isOneLine) text += margin + "  ";
        text += item;
    }
    return text + margin + (isObject ? "}" : "]");
}

}  // namespace

const Node* parseJson(std::string_view text, const SourceFile& file, Nodes& nodes, Faults& faults) {
    // The parser would take a zero byte for the end of the file.
    const std::size_t bad = std::min(text.find('\0'), utf8::find_invalid(text));
    if (bad == std::string_view::npos) return NodeBuilder(text, file, nodes, faults).build();
    const auto lines = static_cast<std::size_t>(std::ranges::count(text.substr(0, bad), '\n'));
    faults.add(file.label, lines + 1,
               "this is not UTF-8 text; save the file with the encoding UTF-8");
    return nullptr;
}

std::string printJson(const Node& node) { return asJson(node, 0) + "\n"; }

}  // namespace errant::content
