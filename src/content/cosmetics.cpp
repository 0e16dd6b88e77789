#include "content/cosmetics.hpp"

#include "content/definitions.hpp"

#include <fmt/core.h>

namespace errant::content {

CosmeticsSorter::Parts CosmeticsSorter::split(const Template& own, const Word& word,
                                              const Node& value, bool isLenient) {
    const Node* cosmetic = &value;
    Parts parts;
    if (*word.firstCosmetic > 0) {
        Node& kept = library_.nodes.make(Node::Kind::object, value);
        Node& rest = library_.nodes.make(Node::Kind::object, value);
        for (std::size_t i = 0; value.isRecord() && i < value.members(); ++i) {
            Node& part = word.isCosmetic(value.key(i).text) ? kept : rest;
            part.items.insert(part.items.end(), {&value.key(i), &value.value(i)});
        }
        if (kept.items.empty()) return {.installed = &value};
        cosmetic = &kept;
        if (!rest.items.empty()) parts.installed = &rest;
    }
    const Step* step = &compileStep(library_, word, *cosmetic, own.palette, isLenient);
    // Chance is drawn from the game's own stream.
    if (step->usesLuck || step->usesLinks) {
        library_.faults().add(
            value,
            fmt::format("{}: a sound cannot be left to chance, and a list of choices is only for "
                        "phrases and samples; for the rest, set \"variety\"",
                        word.name));
    } else if (std::unique_ptr<Described> made = step->make(); step->readIfSound(*made, library_)) {
        parts.kept =
            static_cast<const Component*>(library_.cosmetics.emplace_back(std::move(made)).get());
    }
    return parts;
}

const Node* CosmeticsSorter::sort(Template& own, const Word& word, const Node& value,
                                  bool isLenient) {
    if (!word.firstCosmetic) return &value;
    const auto [found, isNew] = known_.try_emplace({&value, own.palette, isLenient});
    if (isNew) found->second = split(own, word, value, isLenient);
    if (found->second.kept != nullptr) own.cosmetics.push_back(found->second.kept);
    return found->second.installed;
}

void gatherGameWide(Library& library) {
    std::vector<const Template*> found;
    for (const Template& each : library.templates) {
        if (each.isAbstract || each.cosmetics.empty()) continue;
        const bool isGameWide = std::ranges::any_of(each.mentions, [](const Mention& mention) {
            return mention.word != nullptr && (mention.word->is<AmbienceDefinition>() ||
                                               mention.word->is<ManifestDefinition>());
        });
        if (isGameWide) {
            found.push_back(&each);
        } else if (each.map && each.spriteClass == nullptr && each.fields == nullptr) {
            library.faults().add(
                each.idNode(),
                fmt::format(
                    R"({} is a map, which leaves no sprite to be heard: give its sounds to its ground, or add {{"Ambience": {{}}}} to have them everywhere)",
                    quote(*each.id)));
        }
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const Template* each) { return each->idNode().file->mod; });
    for (const Template* each : found) library.gameWide.append_range(each->cosmetics);
}

}  // namespace errant::content
