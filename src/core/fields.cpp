#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/core/types.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace errant {

void Fields::retired(std::string_view name) {
    if (inContent() ? format_.sets() && format_.authoring()->minorField(name)
                    : loading() && format_.field(name))
        format_.skip();
}

int Fields::version(std::string_view name, int current) {
    if (inContent()) return current;
    // A tween sets one field alone, and must not set off a migration.
    int stored = loading() && !format_.isPartial() ? 1 : current;
    (*this)(name, stored);
    if (stored > current)
        throw Error(fmt::format("it has version {}, from a newer game; this one reads up to {}",
                                stored, current));
    return stored;
}

void Fields::refuseToSave(std::string_view reason) const {
    if (format_.purpose() == Format::Purpose::save && !inspected())
        throw Error(std::string(reason));
}

void Fields::write(Described& object) {
    format_.beginRecord();
    format_.writeClass(object);
    object.describe(*this);
    format_.endRecord();
}

const std::type_info& Fields::openObject(const TypeDefinition*& definition) {
    format_.beginRecord();
    definition = &format_.readClass();
    return *definition->type;
}

namespace detail {

void requireCount(std::size_t found, std::size_t expected) {
    if (found != expected) throw Error(fmt::format("expected {} values, not {}", expected, found));
}

void refuseNumber(const std::string& number) {
    throw Error(fmt::format("{} does not fit this field", number));
}

void requireNewKey(bool isNew) {
    if (!isNew) throw Error("duplicate key");
}

void refuseClass(const Described& object, const std::type_info& expected) {
    throw Error(fmt::format("{} is not a kind of {}", cppName(typeid(object)), cppName(expected)));
}

void refuseLink(const Entity& target) {
    throw Error(
        fmt::format("a handle leads to a {}, which is not of its type", cppName(typeid(target))));
}

// By name, so that reordering an enum changes no stored state. A value with no name, such as a
// mix of flags, is written as its digits.
void describeEnum(Format& format, std::int64_t& value, std::span<const std::string_view> names) {
    if (Authoring* authoring = format.authoring()) return authoring->enumerator(value, names);
    if (Inspecting* inspecting = format.inspecting()) inspecting->expectOneOf(names);
    const auto index = static_cast<std::size_t>(value);
    std::string text = index < names.size() && !names[index].empty() ? std::string(names[index])
                                                                     : std::to_string(value);
    format.value(text);
    if (format.purpose() != Format::Purpose::load) return;
    const char* end = text.data() + text.size();
    if (const auto named = std::ranges::find(names, text); !text.empty() && named != names.end()) {
        value = named - names.begin();
    } else if (text.empty() || std::from_chars(text.data(), end, value).ptr != end) {
        std::string known;
        for (const std::string_view name : names)
            known += name.empty() ? "" : fmt::format(" {}", name);
        throw Error(
            fmt::format("\"{}\" is not one of this field's values, which are:{}", text, known));
    }
}

std::unique_ptr<Described> instantiate(const TypeDefinition& definition) {
    if (definition.make == nullptr) {
        throw Error(fmt::format("{} needs a default constructor to be loaded", definition.name));
    }
    return definition.make();
}

}  // namespace detail

}  // namespace errant
