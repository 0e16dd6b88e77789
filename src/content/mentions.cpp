#include "content/mentions.hpp"

#include <fmt/core.h>

namespace errant::content {
namespace {

Mention repeatedMention(Library& library, Mention mention) {
    const Word& word = *mention.word;
    if (word.repeatKey->empty()) return mention;
    const Node* key = mention.value->member(*word.repeatKey);
    if (!mention.value->isRecord() && word.mainField == word.repeatKey) key = mention.value;
    if (key == nullptr) {
        if (!word.defaultKey.empty()) mention.repeat = word.defaultKey;
    } else if (key->isText()) {
        mention.repeat = key->text;
    } else if (key->kind == Node::Kind::number) {
        mention.repeat = library.nodes.makeText(key->inWords(), *key).text;
    }
    return mention;
}

bool mayGiveRecord(const Node& node) {
    return node.kind == Node::Kind::object
               ? node.isRecord() ||
                     std::ranges::any_of(
                         node.value(0).items,
                         [&](const Node* each) {
                             const bool isPair =
                                 node.chance == Node::Chance::weighted && !each->items.empty();
                             return mayGiveRecord(isPair ? *each->items.back() : *each);
                         })
               : false;
}

const Node* mergeNodes(Nodes& nodes, const Node& earlier, const Node& later) {
    if (!earlier.isRecord() || !later.isRecord()) return &later;
    if (later.items.empty()) return &earlier;
    Node& merged = nodes.make(Node::Kind::object, later);
    merged.items = earlier.items;
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::size_t i = 0; i < earlier.members(); ++i) places.emplace(earlier.key(i).text, 2 * i);
    for (std::size_t i = 0; i < later.members(); ++i) {
        if (const auto found = places.find(later.key(i).text); found != places.end()) {
            merged.items[found->second] = &later.key(i);
            const Node*& value = merged.items[found->second + 1];
            value = mergeNodes(nodes, *value, later.value(i));
        } else {
            merged.items.insert(merged.items.end(), {&later.key(i), &later.value(i)});
        }
    }
    return &merged;
}

}  // namespace

std::vector<Mention> readMentions(Library& library, const Node& item) {
    if (item.kind != Node::Kind::object || item.members() != 1) {
        const std::string_view example = item.isText() ? std::string_view(item.text) : "Solid";
        library.faults().add(
            item,
            item.kind == Node::Kind::object && item.members() > 1
                ? fmt::format(
                      "each component needs an object of its own, but this one has both {} and {}",
                      quote(item.key(0).text), quote(item.key(1).text))
                : fmt::format("a component is an object with one key, as in {{{}: {{}}}}",
                              quote(example)));
        return {};
    }
    Mention mention{.word = library.vocabulary.find(item.key(0).text),
                    .key = &item.key(0),
                    .value = &item.value(0)};
    if (mention.word != nullptr && !mention.word->goesInComponents()) mention.word = nullptr;
    if (mention.word == nullptr || !mention.word->repeatKey) return {mention};
    if (!mention.value->isList()) return {repeatedMention(library, mention)};
    std::vector<Mention> mentions;
    for (const Node* each : item.value(0).items) {
        mention.value = each;
        mentions.push_back(repeatedMention(library, mention));
    }
    return mentions;
}

bool sameMention(const Mention& earlier, const Mention& later) {
    if (earlier.word != later.word) return false;
    if (later.word == nullptr) return sameName(earlier.key->text, later.key->text);
    return !later.word->repeatKey || (later.repeat && earlier.repeat == later.repeat);
}

bool areRivals(const Mention& first, const Mention& second) {
    return first.word != nullptr && second.word != nullptr && first.word != second.word &&
           !first.word->responsibility.empty() &&
           first.word->responsibility == second.word->responsibility;
}

std::string nameOfMention(const Mention& mention) {
    return mention.repeat ? fmt::format("{}:{}", mention.key->text, *mention.repeat)
                          : mention.key->text;
}

const Node* mergeValues(Nodes& nodes, const Mention& earlier, const Mention& later) {
    // A radius and a size together would mean nothing.
    if (later.word == nullptr && sameName(later.key->text, "shape")) return later.value;
    const bool hasMain = later.word != nullptr && !later.word->mainField.empty();
    if (!hasMain || earlier.value->isRecord() == later.value->isRecord())
        return mergeNodes(nodes, *earlier.value, *later.value);

    const auto spelledOut = [&](const Node& value) -> const Node& {
        if (mayGiveRecord(value)) return value;
        Node& record = nodes.make(Node::Kind::object, value);
        record.items = {&nodes.makeText(later.word->mainField, value), &value};
        return record;
    };
    return mergeNodes(nodes, spelledOut(*earlier.value), spelledOut(*later.value));
}

}  // namespace errant::content
