#include "content/node.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <cmath>

namespace errant::content {

const Node* Node::member(std::string_view name) const {
    for (std::size_t i = 0; kind == Kind::object && i < members(); ++i) {
        if (key(i).text == name) return &value(i);
    }
    return nullptr;
}

std::string Node::inWords() const {
    if (kind == Kind::null) return "null";
    if (kind == Kind::boolean) return truth ? "true" : "false";
    if (kind == Kind::number) return fmt::format("{}", static_cast<double>(number));
    if (kind == Kind::text) return "the text " + quote(text);
    if (chance == Chance::between) return R"("Between")";
    return kind == Kind::list ? "a list" : "an object";
}

std::string Node::place() const { return fmt::format("{}:{}", file->label, line); }

Node& Nodes::make(Node::Kind kind, const Node& like) {
    return all_.emplace_back(Node{.kind = kind, .line = like.line, .file = like.file});
}

const Node& Nodes::makeText(std::string text, const Node& like) {
    Node& node = make(Node::Kind::text, like);
    node.textHash = hashOfText(text);
    node.text = std::move(text);
    return node;
}

std::uint64_t hashOfText(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 80;
    return fmt::format(R"("{}{}")", text.substr(0, longest), text.size() > longest ? "..." : "");
}

}  // namespace errant::content
