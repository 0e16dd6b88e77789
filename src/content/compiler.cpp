// From a template's merged components to the steps that spawn it.

#include "content/compiler.hpp"

#include "content/cosmetics.hpp"
#include "content/definitions.hpp"
#include "content/map_definition.hpp"
#include "content/wordings.hpp"

#include <errant/content/tiles.hpp>
#include <errant/content/traits.hpp>
#include <errant/playground/playground_component.hpp>

#include <fmt/core.h>

namespace errant::content {
namespace {

void refuseUnknownComponent(Library& library, const Word& spriteClass, const Node& key) {
    if (const Word* word = library.vocabulary.find(key.text)) {
        std::string cause = word->sample ? "it is not a component" : word->refusal;
        if (word->kind == Word::Kind::sprite)
            cause =
                fmt::format(R"(it is a class of sprite, so write "Class": {})", quote(key.text));
        library.faults().add(
            key, fmt::format("{} cannot be one of the Components: {}", quote(key.text), cause));
        return;
    }
    std::vector<std::string> fields;
    fields.reserve(spriteClass.fields.size());
    for (const std::string& name : spriteClass.fields) fields.push_back(capitalised(name));
    std::vector<std::string_view> known =
        library.vocabulary.names(std::mem_fn(&Word::goesInComponents));
    known.append_range(fields);
    const std::string hint = library.faults().suggest(key.text, known);
    library.faults().add(
        key, fmt::format("unknown component {}{}", quote(key.text),
                         hint.empty() ? "; if a plug-in adds it, name that with --plugin" : hint));
}

bool belongsToAPlayground(const Word& word) {
    return word.sample && detail::isKindOf<PlaygroundComponent>(*word.sample);
}

class Compiler {
public:
    explicit Compiler(Library& library) : library_(library), faults_(library.faults()) {}

    [[nodiscard]] const std::vector<const Step*>& strings() const { return strings_; }

    void compile(Template& own) {
        const bool isLenient = own.isAbstract || own.isIncomplete;
        for (const Mention& mention : own.mentions) {
            if (mention.word != nullptr && mention.word->is<PaletteDefinition>() &&
                mention.value->isRecord())
                own.palette = mention.value;
        }
        const Word& spriteClass =
            own.spriteClass != nullptr ? *own.spriteClass : library_.vocabulary.sprite();
        own.fields = compileFields(library_, spriteClass, own.mentions, own.palette, isLenient,
                                   own.isClassInDoubt);
        own.usesLuck = own.fields != nullptr && own.fields->usesLuck;
        if (own.fields != nullptr && own.fields->usesLinks)
            own.linkingFields = &linkingPartOf(*own.fields);

        for (const Mention& mention : own.mentions) {
            if (mention.word == nullptr) continue;
            if (mention.word->kind == Word::Kind::definition) {
                define(own, mention, isLenient);
            } else if (belongsToAPlayground(*mention.word)) {
                faults_.add(
                    *mention.key,
                    fmt::format(
                        R"({} is for the whole playground: put it in the "rules" of the Manifest)",
                        mention.word->name));
            } else if (const Node* value = installedPartOf(own, mention, isLenient)) {
                const Step& step = stepFor(*mention.word, *value, own.palette, isLenient);
                own.components.push_back(&step);
                own.usesLuck = own.usesLuck || step.usesLuck;
                own.usesLinks = own.usesLinks || step.usesLinks;
                own.isWall = own.isWall || mention.word->is<WallTile>();
                if (!mention.word->is<GroundTile>()) continue;
                own.isGround = true;
                own.takesAnyLayer = value->member("layer") == nullptr;
            }
        }
        const Node* look = own.fields != nullptr ? own.fields->site.node->member("look") : nullptr;
        if (std::ranges::count(std::array{own.isWall, own.isGround, look != nullptr}, true) > 1)
            faults_.add(own.idNode(),
                        fmt::format("{} can have only one of WallTile, GroundTile and Look, as a "
                                    "tile makes its own look; in a map, stack them",
                                    quote(own.idNode().text)));
        if (own.table != nullptr &&
            (own.map || own.fields != nullptr || own.spriteClass != nullptr ||
             !std::ranges::all_of(own.components, isRanking)))
            faults_.add(own.idNode(),
                        "a template with a SpawnTable stands for its entries, so it can have no "
                        "other component but Rarity and MinimumLevel");
    }

private:
    static bool isRanking(const Step* step) {
        return step->word->is<Rarity>() || step->word->is<MinimumLevel>();
    }

    const Step& linkingPartOf(const Step& fields) {
        const Node& all = *fields.site.node;
        Node& linking = library_.nodes.make(Node::Kind::object, all);
        for (std::size_t i = 0; i < all.members(); ++i) {
            Node& one = library_.nodes.make(Node::Kind::object, all);
            one.items = {&all.key(i), &all.value(i)};
            if (compileStep(library_, *fields.word, one, fields.palette, true).usesLinks)
                linking.items.append_range(one.items);
        }
        Step& step = library_.steps.emplace_back(fields);
        step.site.node = &linking;
        return step;
    }

    const Node* installedPartOf(Template& own, const Mention& mention, bool isLenient) {
        const Node* value = valueOf(own, mention);
        return value != nullptr ? cosmetics_.sort(own, *mention.word, *value, isLenient) : nullptr;
    }

    // All the mentions of one that repeats make one list, at the first of them.
    const Node* valueOf(const Template& own, const Mention& mention) {
        if (!mention.word->repeatKey) return mention.value;
        std::vector<const Node*> items;
        for (const Mention& each : own.mentions) {
            if (each.word != mention.word) continue;
            if (items.empty() && &each != &mention) return nullptr;
            items.push_back(each.value);
        }
        const Node*& list = lists_[items];
        if (list == nullptr) {
            Node& made = library_.nodes.make(Node::Kind::list, *mention.value);
            made.items = items;
            list = &made;
        }
        return list;
    }

    // What many templates inherit is compiled once.
    const Step& stepFor(const Word& word, const Node& value, const Node* palette, bool isLenient) {
        const Step*& known = steps_[isLenient ? 1 : 0][&value];
        if (known == nullptr || (known->usesPalette && known->palette != palette))
            known = &compileStep(library_, word, value, palette, isLenient);
        return *known;
    }

    void define(Template& own, const Mention& mention, bool isLenient) {
        const Word& word = *mention.word;
        if (word.is<MapDefinition>()) {
            std::shared_ptr<const MapPlan>& plan = maps_[{mention.value, own.palette, isLenient}];
            if (!plan) plan = compileMap(library_, mention, own.palette, isLenient);
            own.map = plan;
            return;
        }
        const Step& step = stepFor(word, *mention.value, own.palette, isLenient);
        const bool mustBeFixed = word.is<TableDefinition>() || word.is<StringsDefinition>() ||
                                 word.is<InstrumentDefinition>();
        if (word.is<PaletteDefinition>() ? !mention.value->isRecord() && step.usesLuck
                                         : mustBeFixed && step.usesLuck)
            faults_.add(*mention.value, fmt::format("{} cannot be left to chance", word.name));
        if (word.is<TableDefinition>()) own.table = &step;
        if (isLenient) return;
        if (word.is<StringsDefinition>()) strings_.push_back(&step);
        if (!word.is<ManifestDefinition>()) return;
        if (library_.manifest != nullptr && library_.manifest != &step)
            faults_.add(
                *mention.key,
                fmt::format(
                    R"(a game has one Manifest, and there is one at {}; to change that, use "Patch")",
                    library_.manifest->site.node->place()));
        library_.manifest = &step;
    }

    Library& library_;
    Faults& faults_;
    CosmeticsSorter cosmetics_{library_};
    std::map<std::vector<const Node*>, const Node*> lists_;
    std::array<std::unordered_map<const Node*, const Step*>, 2> steps_;
    std::map<std::tuple<const Node*, const Node*, bool>, std::shared_ptr<const MapPlan>> maps_;
    std::vector<const Step*> strings_;
};

}  // namespace

const Step* compileFields(Library& library, const Word& spriteClass,
                          std::span<const Mention> mentions, const Node* palette, bool isLenient,
                          bool isClassInDoubt) {
    Node* record = nullptr;
    for (const Mention& mention : mentions) {
        if (mention.word != nullptr) continue;
        const auto field = std::ranges::find_if(spriteClass.fields, [&](const std::string& name) {
            return sameName(name, mention.key->text);
        });
        if (field == spriteClass.fields.end()) {
            if (!isClassInDoubt) refuseUnknownComponent(library, spriteClass, *mention.key);
            continue;
        }
        if (record == nullptr) record = &library.nodes.make(Node::Kind::object, *mention.key);
        record->items.insert(record->items.end(),
                             {&library.nodes.makeText(*field, *mention.key), mention.value});
    }
    return record != nullptr ? &compileStep(library, spriteClass, *record, palette, isLenient)
                             : nullptr;
}

void compileTemplates(Library& library) {
    Compiler compiler(library);
    for (Template& each : library.templates) compiler.compile(each);
    for (Template& each : library.strays) compiler.compile(each);
    gatherWordings(library, compiler.strings());
    gatherGameWide(library);
}

}  // namespace errant::content
