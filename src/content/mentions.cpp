#include "content/mentions.hpp"

#include "content/merging.hpp"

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

// A sound or an instrument that says what it is made of has no use for the old one's settings.
bool isNewSound(const Node& key, const Node& value) {
    return key.text != "named" &&
           (!value.isRecord() ||
            std::ranges::any_of(std::array{"sample", "instrument", "like", "wave"},
                                [&](const char* name) { return value.member(name) != nullptr; }));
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
    return !later.word->repeatKey ||
           (earlier.repeat && later.repeat && sameName(*earlier.repeat, *later.repeat));
}

bool areRivals(const Mention& first, const Mention& second) {
    return first.word != nullptr && second.word != nullptr && first.word != second.word &&
           !first.word->responsibility.empty() &&
           first.word->responsibility == second.word->responsibility;
}

void refuseClash(Faults& faults, const Mention& earlier, const Mention& later,
                 std::string_view where) {
    if (sameMention(earlier, later)) {
        faults.add(*later.key,
                   fmt::format("duplicate component {}: {} has it at {} too",
                               quote(nameOfMention(later)), where, earlier.key->place()));
    } else if (areRivals(earlier, later)) {
        const std::string& duty = later.word->responsibility;
        faults.add(*later.key,
                   fmt::format("{} would replace {}, which {} has at {}: a sprite has one {}",
                               quote(later.key->text), quote(earlier.key->text), where,
                               earlier.key->place(), duty.substr(duty.rfind(':') + 1)));
    }
}

std::string nameOfMention(const Mention& mention) {
    return mention.repeat ? fmt::format("{}:{}", mention.key->text, *mention.repeat)
                          : mention.key->text;
}

const Node* mergeValues(Nodes& nodes, const Mention& earlier, const Mention& later) {
    // A radius and a size together would mean nothing.
    if (later.word == nullptr && sameName(later.key->text, "shape")) return later.value;
    const Node& merged =
        mergeNodes(nodes, *earlier.value, *later.value,
                   later.word != nullptr && later.word->firstCosmetic ? &isNewSound : nullptr);
    const bool hasMain = later.word != nullptr && !later.word->mainField.empty();
    return hasMain && merged.over != nullptr ? &spellOut(nodes, merged, later.word->mainField)
                                             : &merged;
}

}  // namespace errant::content
