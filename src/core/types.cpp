#include <errant/core/error.hpp>
#include <errant/core/types.hpp>

#include <cxxabi.h>
#include <fmt/core.h>

#include <cstdlib>
#include <deque>
#include <typeindex>
#include <unordered_map>

namespace errant {

struct TypeRegistry::Tables {
    std::deque<TypeDefinition> definitions;
    std::deque<std::string> formerNames;
    std::unordered_map<std::string_view, const TypeDefinition*> byName;
    std::unordered_map<std::type_index, const TypeDefinition*> byType;
};

TypeRegistry::TypeRegistry() : tables_(std::make_unique<Tables>()) {}
TypeRegistry::TypeRegistry(TypeRegistry&& other) noexcept = default;
TypeRegistry& TypeRegistry::operator=(TypeRegistry&& other) noexcept = default;
TypeRegistry::~TypeRegistry() = default;

void TypeRegistry::add(TypeDefinition definition) {
    const auto refuse = [&](std::string_view cause) {
        throw Error(fmt::format("cannot define {} as \"{}\": {}", cppName(*definition.type),
                                definition.name, cause));
    };
    if (definition.name.empty()) refuse("the name is empty");
    if (const TypeDefinition* same = find(*definition.type)) {
        if (same->name == definition.name) return;
        refuse(fmt::format("it is already defined as \"{}\"", same->name));
    }
    if (const TypeDefinition* other = find(definition.name)) {
        refuse(fmt::format("{} has that name", cppName(*other->type)));
    }
    const TypeDefinition& kept = tables_->definitions.emplace_back(std::move(definition));
    tables_->byName.emplace(kept.name, &kept);
    tables_->byType.emplace(*kept.type, &kept);
}

void TypeRegistry::rename(std::string_view formerName, std::string_view name) {
    const TypeDefinition* definition = find(name);
    if (definition == nullptr || find(formerName) != nullptr) {
        throw Error(fmt::format(
            R"(cannot rename "{}" to "{}": the new name must be defined, and not the old)",
            formerName, name));
    }
    tables_->byName.emplace(tables_->formerNames.emplace_back(formerName), definition);
}

const TypeDefinition* TypeRegistry::find(std::string_view name) const {
    const auto found = tables_->byName.find(name);
    return found == tables_->byName.end() ? nullptr : found->second;
}

const TypeDefinition* TypeRegistry::find(const std::type_info& type) const {
    const auto found = tables_->byType.find(type);
    return found == tables_->byType.end() ? nullptr : found->second;
}

std::string TypeRegistry::nameOf(const Described& object) const {
    const TypeDefinition* definition = find(typeid(object));
    return definition != nullptr ? definition->name : cppName(typeid(object));
}

std::string cppName(const std::type_info& type) {
    const std::unique_ptr<char, decltype(&std::free)> name(
        abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr), &std::free);
    return name ? name.get() : type.name();
}

}  // namespace errant
