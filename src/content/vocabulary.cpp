#include "content/vocabulary.hpp"

#include "content/definitions.hpp"
#include "content/map_definition.hpp"
#include "content/node.hpp"

#include <errant/playground/sprite.hpp>

namespace errant::content {
namespace {

// Takes no field, bar the key of a repeating component, for its default.
class FieldLister final : public Authoring {
public:
    explicit FieldLister(Word& word) : Authoring(true), word_(word) {}

    bool field(std::string_view name) override {
        if (word_.mainField.empty()) word_.mainField = name;
        return minorField(name);
    }
    bool minorField(std::string_view name) override {
        word_.fields.emplace_back(name);
        return name == word_.repeatKey;
    }
    void beginCosmetics() override { word_.firstCosmetic = word_.fields.size(); }
    bool repeats(std::string_view key) override {
        word_.repeatKey = key;
        word_.fields.clear();
        word_.mainField.clear();
        return true;
    }
    std::size_t beginItems(bool /*isTable*/) override { return 1; }
    using Authoring::value;
    void value(std::string& value) override { word_.defaultKey = value; }
    void enumerator(std::int64_t& value, std::span<const std::string_view> names) override {
        if (value >= 0 && value < std::ssize(names))
            word_.defaultKey = names[static_cast<std::size_t>(value)];
    }

private:
    Word& word_;
};

char upperCase(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

}  // namespace

Vocabulary::Vocabulary(const TypeRegistry& types) : types_(types) {
    const auto freeName = [&](const std::string& name) {
        return types.find(name) == nullptr ? name : "errant::" + name;
    };
    definitions_.define<MapDefinition>(freeName("PredefinedMap"));
    definitions_.define<TableDefinition>(freeName("SpawnTable"));
    definitions_.define<StringsDefinition>(freeName("Strings"));
    definitions_.define<PaletteDefinition>(freeName("Palette"));
    definitions_.define<ManifestDefinition>(freeName("Manifest"));
    definitions_.defineYieldingToFields<InstrumentDefinition>(freeName("Instrument"));
    definitions_.defineYieldingToFields<AmbienceDefinition>(freeName("Ambience"));
    if (types.find(typeid(Sprite)) == nullptr)
        throw Error("content needs Errant's own types: start from standardTypes()");
}

const Word& Vocabulary::learn(const TypeDefinition& definition, Word::Kind kind) {
    const Word*& known = byDefinition_[&definition];
    if (known != nullptr) return *known;
    Word& word =
        words_.emplace_back(Word{.name = definition.name, .definition = &definition, .kind = kind});
    known = &word;
    try {
        std::unique_ptr<Described> sample = detail::instantiate(definition);
        if (const auto* component = dynamic_cast<const Component*>(sample.get())) {
            word.kind = Word::Kind::component;
            word.responsibility = component->responsibility();
        } else if (detail::isKindOf<Sprite>(*sample)) {
            word.kind = Word::Kind::sprite;
        } else if (detail::isKindOf<Morph>(*sample)) {
            throw Error("it is a morph, but not a sprite");
        }
        FieldLister lister(word);
        Fields fields(lister);
        sample->describe(fields);
        for (const std::string& name : word.fields) {
            if (std::ranges::count(word.fields, name) > 1)
                throw Error("it describes two fields called " + quote(name) +
                            ", of which one may be its base's");
        }
        word.sample = std::move(sample);
    } catch (...) {
        word.refusal = currentErrorMessage();
    }
    return word;
}

const Word* Vocabulary::find(std::string_view name) {
    if (const TypeDefinition* own = definitions_.find(name))
        return &learn(*own, Word::Kind::definition);
    const TypeDefinition* definition = types_.find(name);
    return definition != nullptr ? &learn(*definition, Word::Kind::other) : nullptr;
}

const Word* Vocabulary::known(std::string_view name) const {
    const auto found = byDefinition_.find(types_.find(name));
    return found != byDefinition_.end() ? found->second : nullptr;
}

const Word& Vocabulary::sprite() { return learn(*types_.find(typeid(Sprite)), Word::Kind::sprite); }

std::vector<const Word*> Vocabulary::all() {
    std::vector<const Word*> words;
    for (const TypeRegistry* registry : {&types_, &std::as_const(definitions_)}) {
        for (const TypeDefinition* definition : registry->all())
            words.push_back(find(definition->name));
    }
    return words;
}

bool sameName(std::string_view first, std::string_view second) {
    return first.size() == second.size() && !first.empty() &&
           upperCase(first.front()) == upperCase(second.front()) &&
           first.substr(1) == second.substr(1);
}

std::string capitalised(std::string_view name) {
    std::string text(name);
    if (!text.empty()) text.front() = upperCase(text.front());
    return text;
}

}  // namespace errant::content
