#include "persistence/document.hpp"

#include "core/writer.hpp"

#include <errant/persistence/save_verifier.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace errant {
namespace {

using Json = nlohmann::ordered_json;

struct Place {
    std::string morph;
    std::string component;
    std::string field;
};

std::string asText(const Json& value) {
    return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::string brief(const Json& value) {
    if (value.is_array() && !value.empty() && value[0].is_object())
        return fmt::format("a list of {}", value.size());
    const std::string text = asText(value);
    return text.size() <= 80 ? text : text.substr(0, 77) + "...";
}

std::string morphInWords(const Json& morph) {
    const Json name = morph.value("name", Json(""));
    const bool isNamed = !name.is_string() || !name.get_ref<const std::string&>().empty();
    return fmt::format("{}{} (id {})", morph.value("class", ""), isNamed ? " " + brief(name) : "",
                       morph.value("id", Json()).dump());
}

std::string differenceIn(const Json& first, const Json& second, const Place& place);

std::string differenceInField(const Json& first, const Json& second, const std::string& key,
                              Place place) {
    place.field += (place.field.empty() ? "" : ".") + key;
    return differenceIn(first.value(key, Json()), second.value(key, Json()), place);
}

// Causes before their effects: a morph's components move it, and morphs draw from the playground's
// random stream.
std::string differenceInRecord(const Json& first, const Json& second, const Place& place) {
    std::vector<std::string> keys{"class", "submorphs", "components"};
    for (const auto& item : first.items()) {
        if (std::ranges::count(keys, item.key()) == 0) keys.push_back(item.key());
    }
    for (const std::string& key : keys) {
        if (std::string found = differenceInField(first, second, key, place); !found.empty())
            return found;
    }
    return {};
}

std::string differenceIn(const Json& first, const Json& second, const Place& place) {
    if (first.is_object() && second.is_object()) return differenceInRecord(first, second, place);
    if (first.is_array() && second.is_array() && !first.empty() && !first[0].is_number()) {
        for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) {
            Place inner{place.morph, place.component, fmt::format("{}[{}]", place.field, i)};
            const bool isObject = first[i].is_object() && first[i].contains("class");
            if (isObject && place.field == "submorphs") inner = {morphInWords(first[i]), "", ""};
            if (isObject && place.field == "components")
                inner = {place.morph, first[i].value("class", ""), ""};
            if (std::string found = differenceIn(first[i], second[i], inner); !found.empty())
                return found;
        }
        if (first.size() == second.size()) return {};
    } else if (asText(first) == asText(second)) {
        return {};  // As text, in which NaN equals itself and 0 does not equal -0.
    }
    return fmt::format("in {}{}, the field \"{}\" is {}, against {}", place.morph,
                       place.component.empty() ? "" : ", component " + place.component, place.field,
                       brief(first), brief(second));
}

}  // namespace

std::string firstDifference(Playground& first, Playground& second, const TypeRegistry& types) {
    const auto hashed = [&](Playground& playground) {
        return writeDocument(
            types, [&](Fields& fields) { Writer::writeRoot(fields, playground); },
            Format::Purpose::hash);
    };
    const std::array bytes{hashed(first), hashed(second)};
    if (bytes[0] == bytes[1]) return {};
    const std::array documents{Json::from_cbor(bytes[0]), Json::from_cbor(bytes[1])};
    const Place top{"the playground", "", ""};
    std::string found = differenceIn(documents[0]["root"], documents[1]["root"], top);
    if (found.empty()) found = differenceInField(documents[0], documents[1], "shared", top);
    return found.empty() ? "in a field whose name a subclass uses again" : found;
}

}  // namespace errant
