#pragma once

#include <errant/core/dice.hpp>

#include <deque>
#include <memory>
#include <string>
#include <vector>

namespace errant::content {

struct SourceFile {
    /// For messages: the folder as it was given, and then `path`.
    std::string label;
    /// From its mod's folder.
    std::string path;
    /// The index of that mod.
    std::size_t mod = 0;
};

/// A JSON value that knows where it was typed. It never changes once made, so merged templates
/// share what they inherit.
struct Node {
    enum class Kind : std::uint8_t { null, boolean, number, text, list, object };
    /// An object whose one key is "OneOf", "Weighted" or "Between" stands for another value.
    enum class Chance : std::uint8_t { none, oneOf, weighted, between };

    Kind kind = Kind::null;
    Chance chance = Chance::none;
    bool truth = false;
    /// True for null, and for a choice that can give it.
    bool mayBeNull = false;
    std::uint32_t line = 1;
    const SourceFile* file = nullptr;
    /// Wide enough for every double and every 64-bit integer.
    long double number = 0;
    std::string text{};
    std::uint64_t textHash = 0;
    /// An object's are its keys and their values, by turns.
    std::vector<const Node*> items{};
    /// Set for a record and a bare value that were merged. Only the type that reads them knows the
    /// bare one's field, so checking sets `settled`, which stands for this node from then on.
    const Node* under = nullptr;
    const Node* over = nullptr;
    mutable const Node* settled = nullptr;
    /// Set for merged objects of one key each. Where that key names a class, only the later counts,
    /// and this stands for them.
    const Node* latest = nullptr;
    /// The text as dice. Checking sets it, so that no spawn has to parse.
    mutable std::unique_ptr<const Dice> dice{};

    [[nodiscard]] const Node& meant() const {
        return settled != nullptr ? settled->meant() : *this;
    }
    [[nodiscard]] bool isText() const { return kind == Kind::text; }
    [[nodiscard]] bool isList() const { return kind == Kind::list; }
    /// An object of fields, and not a choice.
    [[nodiscard]] bool isRecord() const { return kind == Kind::object && chance == Chance::none; }
    [[nodiscard]] std::size_t members() const { return items.size() / 2; }
    [[nodiscard]] const Node& key(std::size_t index) const { return *items[2 * index]; }
    [[nodiscard]] const Node& value(std::size_t index) const { return *items[2 * index + 1]; }
    /// Null if this is not an object with that key.
    [[nodiscard]] const Node* member(std::string_view name) const;

    /// For a message: "3.7", "the text \"x\"" or "a list".
    [[nodiscard]] std::string inWords() const;
    /// As "file:line".
    [[nodiscard]] std::string place() const;
};

/// The keys that make an object a choice, in the order of `Node::Chance`.
inline constexpr std::array<std::string_view, 3> chanceKeys{"OneOf", "Weighted", "Between"};

/// Owns nodes.
class Nodes {
public:
    /// One that is said to come from where `like` does.
    Node& make(Node::Kind kind, const Node& like);
    const Node& makeText(std::string text, const Node& like);
    [[nodiscard]] std::size_t count() const { return all_.size(); }

private:
    std::deque<Node> all_;
};

std::uint64_t hashOfText(std::string_view text);

/// Order matters.
constexpr std::uint64_t mixHash(std::uint64_t hash, std::uint64_t more) {
    return (hash ^ (hash >> 29U)) * 0xbf58476d1ce4e5b9U + more + 1;
}

/// In quotes, and cut short if it is long.
std::string quote(std::string_view text);

}  // namespace errant::content
