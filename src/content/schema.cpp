// The JSON Schema of content, from the same `describe` that reads it.

#include "content/schema.hpp"

#include "content/typed_color.hpp"
#include "content/vocabulary.hpp"

#include <errant/content/content.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>
#include <typeindex>

namespace errant {
namespace content {
namespace {

using Json = nlohmann::json;

Json referenceTo(const std::string& name) { return {{"$ref", "#/definitions/" + name}}; }
Json anyOf(Json choices) { return {{"anyOf", std::move(choices)}}; }
Json ofType(const char* type) { return {{"type", type}}; }
Json listOf(Json item, int least = 0) {
    Json list{{"type", "array"}, {"items", std::move(item)}};
    if (least > 0) list["minItems"] = least;
    return list;
}
Json tupleOf(const Json& items) {
    return {{"type", "array"},
            {"items", items},
            {"minItems", items.size()},
            {"maxItems", items.size()}};
}
Json objectOf(Json properties) {
    return {
        {"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}
Json oneKeyOf(Json properties) {
    Json object = objectOf(std::move(properties));
    object["minProperties"] = object["maxProperties"] = 1;
    return object;
}
Json matching(const std::string& pattern) { return {{"type", "string"}, {"pattern", pattern}}; }

const std::string dicePattern =
    R"( *[-+]? *(\d* *[dD] *\d+|\d+)( *[-+] *(\d* *[dD] *\d+|\d+))* *$)";

class SchemaSketch final : public Authoring {
public:
    explicit SchemaSketch(const TypeRegistry& types) : Authoring(true), vocabulary_(types) {}

    Json ofContent() {
        Json components = Json::object();
        Json classes = Json::array();
        std::map<std::string, std::vector<Json>> spriteFields;
        for (const Word* word : vocabulary_.all()) {
            if (word->goesInComponents()) components[word->name] = ofWord(*word);
            if (!word->sample || word->kind != Word::Kind::sprite) continue;
            classes.push_back(word->name);
            ofWord(*word);
            for (const auto& [name, schema] : fieldsOf_[nameFor(*word->definition->type)].items()) {
                std::vector<Json>& choices = spriteFields[name];
                if (std::ranges::count(choices, schema) == 0) choices.push_back(schema);
            }
        }
        for (const auto& [name, choices] : spriteFields) {
            components.emplace(components.contains(capitalised(name)) ? name : capitalised(name),
                               choices.size() == 1 ? choices[0] : anyOf(choices));
        }
        const Json names = anyOf({listOf(ofType("string")), ofType("string")});
        definitions_["Component"] = oneKeyOf(components);
        definitions_["Template"] = objectOf({{"$schema", ofType("string")},
                                             {"Id", {{"type", "string"}, {"minLength", 1}}},
                                             {"BaseTemplates", names},
                                             {"Components", listOf(referenceTo("Component"))},
                                             {"Class", {{"enum", classes}}},
                                             {"Abstract", ofType("boolean")},
                                             {"Remove", names},
                                             {"Patch", ofType("boolean")}});
        definitions_["Template"]["required"] = {"Id"};
        return {{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", "Errant content"},
                {"anyOf", {referenceTo("Template"), listOf(referenceTo("Template"))}},
                {"definitions", definitions_}};
    }

    void component() {
        give(varying("AddedComponent", {referenceTo("Component"), ofType("string")}, false));
    }

    bool field(std::string_view name) override { return openField(name, true); }
    bool minorField(std::string_view name) override { return openField(name, false); }
    bool whole() override {
        frames_.back().isWhole = true;
        return openField("", true);
    }
    void limit(FieldRange range) override { range_ = range; }
    void expectRecord(const std::type_info& type) override { recordName_ = nameFor(type); }
    void expectObject(const std::type_info& base, ClassTest fits) override {
        object_ = {&base, fits};
    }

    bool present(bool /*isPresent*/) override {
        frames_.back().mayBeNull = true;
        if (object_.first == nullptr) return true;
        const auto [base, fits] = std::exchange(object_, {});
        const std::string name = "Any" + nameFor(*base);
        if (begun_.insert(name).second) {
            Json classes = Json::object();
            Json names = Json::array();
            for (const Word* word : vocabulary_.all()) {
                if (!word->sample || word->kind == Word::Kind::definition || !fits(*word->sample))
                    continue;
                classes[word->name] = ofWord(*word);
                names.push_back(word->name);
            }
            varying(name, {oneKeyOf(classes), {{"enum", names}}}, false);
        }
        give(referenceTo(name));
        return false;
    }

    void beginRecord() override {
        std::string name = std::exchange(recordName_, {});
        if (name.empty()) name = fmt::format("Record{}", begun_.size());
        const bool isNew = begun_.insert(name).second;
        frames_.push_back({.name = std::move(name), .isNew = isNew, .values = Json::object()});
    }
    void endRecord() override {
        Frame frame = pop();
        if (frame.isNew) {
            Json forms = Json::array();
            if (!frame.isWhole) forms.push_back(objectOf(frame.values));
            if (frame.main && frame.values.contains(*frame.main))
                forms.push_back(frame.values[*frame.main]);
            if (frame.values.empty()) forms.push_back({{"const", true}});
            varying(frame.name, forms, false);
            fieldsOf_[frame.name] = std::move(frame.values);
        }
        give(referenceTo(frame.name));
    }

    std::size_t beginItems(bool isTable) override {
        frames_.push_back({.kind = isTable ? Frame::Kind::table : Frame::Kind::items});
        return 1;
    }
    std::size_t beginList(std::size_t size) override {
        frames_.push_back({.kind = Frame::Kind::tuple});
        return size;
    }
    void endList() override {
        const Frame frame = pop();
        if (frame.kind == Frame::Kind::tuple && frames_.back().kind == Frame::Kind::table)
            return give(frame.values.back());
        if (frame.values.empty()) return give(ofType("array"));
        const Json& item = frame.values.front();
        Json forms{listOf(item), item};
        if (frame.kind == Frame::Kind::tuple) forms = Json::array({tupleOf(frame.values)});
        if (frame.kind == Frame::Kind::table)
            forms = Json::array({{{"type", "object"}, {"additionalProperties", item}}});
        give(varying(nameFor("List", forms), forms, false));
    }

    void value(bool& /*value*/) override {
        giveSingle("Boolean", Json::array({ofType("boolean")}));
    }
    void value(std::int64_t& /*value*/) override { giveNumber("integer", "^="); }
    void value(std::uint64_t& /*value*/) override {
        range_.least = std::max(0.0, range_.least);
        giveNumber("integer", "^=");
    }
    void value(double& /*value*/) override { giveNumber("number", "^="); }
    void dice(Dice& /*dice*/) override { giveNumber("integer", "^=?"); }
    void value(std::string& /*value*/) override { giveText("Text"); }
    void reference(std::string& /*id*/, bool /*isContained*/) override { giveText("TemplateId"); }
    void file(std::shared_ptr<const void>& /*value*/, Decode /*decode*/) override {
        giveText("File");
    }
    void named(std::shared_ptr<const void>& /*value*/, const NamedKind& kind) override {
        const std::vector<std::string> names(kind.builtInNames.begin(), kind.builtInNames.end());
        giveSingle(fmt::format("{}Name", kind.component), {{{"enum", names}}, ofType("string")});
    }
    void link(detail::Row& /*row*/, LinkTest /*accepts*/) override {
        giveSingle("HeroOrTemplateId", {ofType("string"), ofType("null")});
    }
    void enumerator(std::int64_t& /*value*/, std::span<const std::string_view> names) override {
        std::set<std::string> spellings;
        for (const std::string_view name : names) {
            if (!name.empty()) spellings.insert({std::string(name), capitalised(name)});
        }
        const Json forms = Json::array({{{"enum", spellings}}});
        giveSingle(nameFor("Enum", forms), forms);
    }
    void color(std::uint32_t& /*rgba*/) override {
        if (begun_.insert("Color").second) {
            TypedColor typed;
            frames_.push_back({.kind = Frame::Kind::tuple});
            Fields(*this).value(typed);
            frames_.pop_back();
            // Its bare form would be a colour again.
            const std::string name = nameFor(typeid(TypedColor));
            definitions_.erase(name);
            varying("Color",
                    {matching("^([^#].*|#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?)$"),
                     objectOf(fieldsOf_[name])},
                    true);
        }
        give(referenceTo("Color"));
    }

private:
    struct Frame {
        enum class Kind : std::uint8_t { record, items, table, tuple };

        Kind kind = Kind::record;
        std::string name{};
        /// A record that was met before lists nothing, which also ends one that holds itself.
        bool isNew = false;
        bool isWhole = false;
        bool mayBeNull = false;
        std::string key{};
        std::optional<std::string> main{};
        Json values = Json::array();
    };

    Json ofWord(const Word& word) {
        const std::size_t depth = frames_.size();
        const std::string name = nameFor(*word.definition->type);
        frames_.push_back({.kind = Frame::Kind::tuple});
        try {
            Fields fields(*this);
            recordName_ = name;
            beginRecord();
            word.definition->make()->describe(fields);
            endRecord();
        } catch (...) {
            // It cannot be described without real values, so any are let through.
            for (const Frame& frame : std::span(frames_).subspan(depth)) {
                if (frame.isNew) definitions_[frame.name] = true;
            }
        }
        frames_.resize(depth);
        return referenceTo(name);
    }

    bool openField(std::string_view name, bool mayBeMain) {
        Frame& frame = frames_.back();
        range_ = {};
        frame.key = name;
        if (mayBeMain && !frame.main) frame.main = name;
        return frame.isNew;
    }

    Frame pop() {
        Frame frame = std::move(frames_.back());
        frames_.pop_back();
        return frame;
    }

    void give(Json schema) {
        Frame& frame = frames_.back();
        if (std::exchange(frame.mayBeNull, false)) {
            const Json forms{schema, ofType("null")};
            schema = varying(nameFor("Optional", forms), forms, false);
        }
        if (frame.kind == Frame::Kind::record) {
            frame.values[frame.key] = std::move(schema);
        } else {
            frame.values.push_back(std::move(schema));
        }
    }

    // Defines a value as any of `forms`, or a choice among such values.
    Json varying(const std::string& name, Json forms, bool isSingle) {
        Json self = referenceTo(name);
        const Json weight{{"type", "number"}, {"minimum", 0}};
        forms.push_back(oneKeyOf(
            {{"OneOf", listOf(self, 1)}, {"Weighted", listOf(tupleOf({weight, self}), 1)}}));
        if (isSingle) forms.push_back(listOf(self, 1));
        definitions_[name] = anyOf(std::move(forms));
        return self;
    }

    void giveSingle(const std::string& name, Json forms) {
        give(varying(name, std::move(forms), true));
    }
    void giveText(const std::string& name) { giveSingle(name, Json::array({ofType("string")})); }
    void giveNumber(const char* type, const std::string& diceStart) {
        Json number = ofType(type);
        if (std::isfinite(range_.least)) number["minimum"] = range_.least;
        if (std::isfinite(range_.most)) number["maximum"] = range_.most;
        const Json forms{number, matching(diceStart + dicePattern),
                         oneKeyOf({{"Between", tupleOf({number, number})}})};
        giveSingle(nameFor("Number", forms), forms);
    }

    std::string nameFor(std::string_view kind, const Json& forms) {
        return names_.try_emplace(forms.dump(), fmt::format("{}{}", kind, names_.size()))
            .first->second;
    }

    std::string nameFor(const std::type_info& type) {
        const auto [known, isNew] = typeNames_.try_emplace(type);
        if (!isNew) return known->second;
        std::string name = cppName(type);
        name.erase(0, name.rfind(':') + 1);
        std::erase_if(name, [](char letter) {
            return std::isalnum(static_cast<unsigned char>(letter)) == 0;
        });
        return known->second = fmt::format("{}.{}", name, typeNames_.size());
    }

    Vocabulary vocabulary_;
    Json definitions_ = Json::object();
    std::map<std::string, Json> fieldsOf_;
    std::set<std::string> begun_;
    std::map<std::string, std::string> names_;
    std::map<std::type_index, std::string> typeNames_;
    std::vector<Frame> frames_;
    FieldRange range_;
    std::string recordName_;
    std::pair<const std::type_info*, ClassTest> object_;
};

}  // namespace

void sketchComponent(Format& format) {
    if (auto* sketch = dynamic_cast<SchemaSketch*>(&format)) sketch->component();
}

}  // namespace content

std::string contentSchema(const TypeRegistry& types) {
    return content::SchemaSketch(types).ofContent().dump(1, ' ', false,
                                                         nlohmann::json::error_handler_t::replace) +
           "\n";
}

}  // namespace errant
