#pragma once

#include <errant/core/described.hpp>

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

namespace errant {

/// What the registry knows of one class.
struct TypeDefinition {
    std::string name;
    const std::type_info* type = nullptr;
    /// Null for a class with no default constructor, which can be hashed but not loaded.
    std::unique_ptr<Described> (*make)() = nullptr;
    /// A game may take its name for a class of its own. This one is then "errant::Name".
    bool yields = false;
    /// In content, its name means the field of the template's class, if that has one of the name.
    bool yieldsToFields = false;
};

/// The names under which classes are dumped, hashed and loaded.
class TypeRegistry {
public:
    TypeRegistry();
    TypeRegistry(TypeRegistry&& other) noexcept;
    TypeRegistry& operator=(TypeRegistry&& other) noexcept;
    ~TypeRegistry();

    /// Throws if the name is empty or another class has it, or if `T` already has another name.
    template <std::derived_from<Described> T>
    void define(std::string_view name) {
        add(definitionOf<T>(name, false));
    }
    /// For Errant's own classes, so that a game which had used the name first keeps working.
    template <std::derived_from<Described> T>
    void defineYielding(std::string_view name) {
        add(definitionOf<T>(name, true));
    }

    /// The same, for a name that content may already use for a field of a game's own sprite.
    template <std::derived_from<Described> T>
    void defineYieldingToFields(std::string_view name) {
        TypeDefinition definition = definitionOf<T>(name, true);
        definition.yieldsToFields = true;
        add(std::move(definition));
    }

    /// Lets data that names a class `formerName` load as the one now defined as `name`. Throws if
    /// there is no such class, or the former name is in use.
    void rename(std::string_view formerName, std::string_view name);

    /// Null if nothing is defined so.
    [[nodiscard]] const TypeDefinition* find(std::string_view name) const;
    [[nodiscard]] const TypeDefinition* find(const std::type_info& type) const;

    /// In the order of their definition.
    [[nodiscard]] std::vector<const TypeDefinition*> all() const;

    /// The plug-ins that have defined types here. A save names them.
    [[nodiscard]] const std::vector<std::string>& plugins() const;
    void addPlugin(std::string name);

    /// The defined name of the object's class, or else its C++ name.
    [[nodiscard]] std::string nameOf(const Described& object) const;

private:
    template <class T>
    static TypeDefinition definitionOf(std::string_view name, bool yields) {
        TypeDefinition definition{.name = std::string(name), .type = &typeid(T), .yields = yields};
        if constexpr (std::default_initializable<T>) {
            definition.make = []() -> std::unique_ptr<Described> {
                return create<T>();
            };
        }
        return definition;
    }
    void add(TypeDefinition definition);
    void freeName(std::string_view name);

    struct Tables;
    std::unique_ptr<Tables> tables_;
};

/// A class's name as it is written in C++.
std::string cppName(const std::type_info& type);

}  // namespace errant
