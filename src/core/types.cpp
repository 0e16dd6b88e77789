#include <errant/core/error.hpp>
#include <errant/core/types.hpp>

#include <cxxabi.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <typeindex>
#include <unordered_map>

namespace errant {

struct TypeRegistry::Tables {
    std::deque<TypeDefinition> definitions;
    std::deque<std::string> formerNames;
    std::vector<std::string> plugins;
    std::unordered_map<std::string_view, TypeDefinition*> byName;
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
    freeName(definition.name);
    if (const TypeDefinition* other = find(definition.name)) {
        refuse(fmt::format("{} has that name", cppName(*other->type)));
    }
    TypeDefinition& kept = tables_->definitions.emplace_back(std::move(definition));
    tables_->byName.emplace(kept.name, &kept);
    tables_->byType.emplace(*kept.type, &kept);
}

void TypeRegistry::freeName(std::string_view name) {
    const auto found = tables_->byName.find(name);
    // A former name is the game's own doing, and does not yield.
    if (found == tables_->byName.end() || found->second->name != name ||
        !std::exchange(found->second->yields, false))
        return;
    TypeDefinition& yielded = *found->second;
    tables_->byName.erase(found);
    yielded.name = "errant::" + yielded.name;
    tables_->byName.emplace(yielded.name, &yielded);
}

std::vector<const TypeDefinition*> TypeRegistry::all() const {
    std::vector<const TypeDefinition*> all;
    for (const TypeDefinition& definition : tables_->definitions) all.push_back(&definition);
    return all;
}

const std::vector<std::string>& TypeRegistry::plugins() const { return tables_->plugins; }

void TypeRegistry::addPlugin(std::string name) {
    if (!std::ranges::contains(tables_->plugins, name)) tables_->plugins.push_back(std::move(name));
}

void TypeRegistry::rename(std::string_view formerName, std::string_view name) {
    freeName(formerName);
    if (find(name) == nullptr || find(formerName) != nullptr) {
        throw Error(fmt::format(
            R"(cannot rename "{}" to "{}": the new name must be defined, and not the old)",
            formerName, name));
    }
    tables_->byName.emplace(tables_->formerNames.emplace_back(formerName),
                            tables_->byName.at(name));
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
