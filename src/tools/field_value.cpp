#include "tools/field_value.hpp"

#include <errant/core/error.hpp>

#include <fmt/format.h>
#include <xxhash.h>

namespace errant::tools {

const FieldValue* FieldValue::part(std::string_view wanted) const {
    const auto found = std::ranges::find(parts, wanted, &FieldValue::name);
    return found != parts.end() ? &*found : nullptr;
}

FieldValue& FieldValue::at(std::span<const std::string> path) {
    facts.shared.reset();
    if (path.empty()) return *this;
    const auto found = std::ranges::find(parts, path.front(), &FieldValue::name);
    if (found == parts.end()) throw Error(fmt::format("there is no \"{}\" now", path.front()));
    return found->at(path.subspan(1));
}

void FieldValue::forgetFacts() {
    facts = {};
    for (FieldValue& each : parts) each.forgetFacts();
}

std::optional<std::vector<std::string>> FieldValue::find(
    const std::function<bool(const FieldValue&)>& fits) const {
    if (fits(*this)) return std::vector<std::string>();
    for (const FieldValue& each : parts) {
        if (auto path = each.find(fits)) {
            path->insert(path->begin(), each.name);
            return path;
        }
    }
    return std::nullopt;
}

void FieldValue::describe(Fields& fields) {
    fields("name", name);
    fields("kind", kind);
    fields("text", text);
    fields("parts", parts);
}

FieldValue valueOf(double number) {
    return {.kind = FieldValue::Kind::number, .text = fmt::to_string(number)};
}

FieldValue valueOf(std::span<const double> numbers) {
    return {.kind = FieldValue::Kind::numbers, .text = fmt::to_string(fmt::join(numbers, ", "))};
}

std::uint64_t keyWithin(std::uint64_t outer, std::string_view step) {
    return XXH3_64bits_withSeed(step.data(), step.size(), outer);
}

std::string nameAfter(std::string_view name, std::ptrdiff_t earlier) {
    return earlier == 0 ? std::string(name) : fmt::format("{}#{}", name, earlier + 1);
}

}  // namespace errant::tools
