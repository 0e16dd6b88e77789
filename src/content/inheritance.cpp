// Applies each template's bases and patches.

#include "content/limits.hpp"
#include "content/mentions.hpp"

#include <fmt/core.h>

namespace errant::content {
namespace {

class Heir {
public:
    Heir(Library& library, Template& own)
        : library_(library), faults_(library.faults()), own_(own) {}

    void resolve(std::span<const Edge> bases) {
        for (const Edge& edge : bases) {
            const Template& base = library_.templates[edge.to];
            own_.isIncomplete = own_.isIncomplete || base.isIncomplete;
            if (own_.lineage.empty()) {
                // Its first base has done the same work already.
                own_.lineage = base.lineage;
                own_.mentions = base.mentions;
                own_.spriteClass = base.spriteClass;
                own_.isClassInDoubt = base.isClassInDoubt;
            } else {
                inherit(base);
            }
            if (own_.lineage.size() > limits::bases) {
                refuse(*edge.at,
                       fmt::format("inheritance is too deep: the limit is {} bases, at any remove",
                                   limits::bases));
                own_.lineage.clear();
                break;
            }
        }
        own_.lineage.push_back(own_.index);
        for (const Layer& layer : own_.layers) apply(layer, true);
    }

private:
    void refuse(const Node& at, std::string message) {
        if (!std::exchange(own_.isIncomplete, true)) faults_.add(at, std::move(message));
    }

    void inherit(const Template& base) {
        for (const std::size_t index : base.lineage) {
            if (own_.isA(library_.templates[index])) continue;
            own_.lineage.push_back(index);
            for (const Layer& layer : library_.templates[index].layers) apply(layer, false);
        }
    }

    void apply(const Layer& layer, bool isOwn) {
        if (layer.className != nullptr) setClass(*layer.className);
        for (const Node* name : layer.removals) remove(*name, isOwn);
        for (const Mention& mention : layer.mentions) add(mention);
    }

    void setClass(const Node& name) {
        const auto isSprite = [](const Word& word) {
            return word.kind == Word::Kind::sprite;
        };
        const Word* word = library_.vocabulary.find(name.text);
        if (word != nullptr && word->sample && isSprite(*word)) {
            own_.spriteClass = word->is<Sprite>() ? nullptr : word;
            for (const Mention& earlier : std::exchange(own_.mentions, {})) add(earlier);
            return;
        }
        own_.isIncomplete = own_.isClassInDoubt = true;
        if (word == nullptr) {
            faults_.add(
                name, fmt::format("unknown class {}{}", quote(name.text),
                                  faults_.suggest(name.text, library_.vocabulary.names(isSprite))));
        } else {
            faults_.add(name,
                        fmt::format("{} cannot be a template's class: {}", quote(name.text),
                                    word->sample ? "it is not a kind of Sprite" : word->refusal));
        }
    }

    // A later mod may have removed or replaced it in a base, which is no fault of this template's.
    [[nodiscard]] bool isForestalled(const Node& name) const {
        const Word* word = library_.vocabulary.find(name.text);
        const auto forestalls = [&](const Layer& layer) {
            return layer.id->file->mod > name.file->mod &&
                   (!layer.removals.empty() ||
                    std::ranges::any_of(layer.mentions, [&](const Mention& each) {
                        return areRivals(each, {.word = word});
                    }));
        };
        return std::ranges::any_of(own_.lineage, [&](std::size_t index) {
            return index != own_.index &&
                   std::ranges::any_of(library_.templates[index].layers, forestalls);
        });
    }

    void remove(const Node& name, bool isOwn) {
        const Word* word = library_.vocabulary.find(name.text);
        const std::size_t removed = std::erase_if(own_.mentions, [&](const Mention& each) {
            if (each.word == nullptr) return sameName(each.key->text, name.text);
            return each.word == word || nameOfMention(each) == name.text;
        });
        if (removed > 0 || !isOwn || own_.isIncomplete || isForestalled(name)) return;
        std::vector<std::string> held;
        for (const Mention& each : own_.mentions) {
            held.push_back(each.key->text);
            if (each.repeat) held.push_back(nameOfMention(each));
        }
        faults_.add(name, fmt::format("cannot remove {}: {} does not inherit it{}",
                                      quote(name.text), quote(own_.idNode().text),
                                      faults_.suggest(name.text, std::vector<std::string_view>(
                                                                     held.begin(), held.end()))));
    }

    [[nodiscard]] bool isFieldOfClass(const Mention& mention) const {
        return own_.spriteClass != nullptr && mention.word != nullptr &&
               mention.word->definition->yieldsToFields &&
               std::ranges::any_of(own_.spriteClass->fields, [&](const std::string& name) {
                   return sameName(name, mention.key->text);
               });
    }

    void add(Mention later) {
        if (isFieldOfClass(later)) later = {.key = later.key, .value = later.value};
        std::vector<Mention>& mentions = own_.mentions;
        for (Mention& earlier : mentions) {
            if (!sameMention(earlier, later)) continue;
            const Node* merged = mergeValues(library_.nodes, earlier, later);
            earlier = later;
            earlier.value = merged;
            return;
        }
        std::erase_if(mentions, [&](const Mention& earlier) { return areRivals(earlier, later); });
        if (mentions.size() < limits::components) return mentions.push_back(later);
        refuse(*later.key, fmt::format("too many components: the limit is {}, with those inherited",
                                       limits::components));
    }

    Library& library_;
    Faults& faults_;
    Template& own_;
};

std::vector<Edge> basesOf(Library& library, Template& own) {
    std::vector<Edge> edges;
    for (const Layer& layer : own.layers) {
        for (const Node* name : layer.bases) {
            const Template* base = library.mentioned(*name, "BaseTemplates");
            if (base != nullptr) edges.push_back({base->index, name});
            own.isIncomplete = own.isIncomplete || base == nullptr;
        }
    }
    return edges;
}

}  // namespace

void resolveInheritance(Library& library) {
    std::vector<std::vector<Edge>> bases;
    bases.reserve(library.templates.size());
    for (Template& each : library.templates) bases.push_back(basesOf(library, each));
    const std::vector<std::size_t> order =
        orderByDependency(bases, [&](const Edge& closing, std::span<const std::size_t> cycle) {
            library.faults().add(*closing.at, "inheritance cycle: " + library.cycleInWords(cycle));
            library.templates[cycle.back()].isIncomplete = true;
        });
    for (const std::size_t index : order)
        Heir(library, library.templates[index]).resolve(bases[index]);
    for (Template& stray : library.strays) Heir(library, stray).resolve(basesOf(library, stray));
}

}  // namespace errant::content
