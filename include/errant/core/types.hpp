#pragma once

#include <errant/core/described.hpp>

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <typeinfo>

namespace errant {

/// What the registry knows of one class.
struct TypeDefinition {
    std::string name;
    const std::type_info* type = nullptr;
    /// Null for a class with no default constructor, which can be hashed but not loaded.
    std::unique_ptr<Described> (*make)() = nullptr;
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
        TypeDefinition definition{.name = std::string(name), .type = &typeid(T)};
        if constexpr (std::default_initializable<T>) {
            definition.make = []() -> std::unique_ptr<Described> {
                return create<T>();
            };
        }
        add(std::move(definition));
    }

    /// Lets data that names a class `formerName` load as the one now defined as `name`. Throws if
    /// there is no such class, or the former name is in use.
    void rename(std::string_view formerName, std::string_view name);

    /// Null if nothing is defined so.
    [[nodiscard]] const TypeDefinition* find(std::string_view name) const;
    [[nodiscard]] const TypeDefinition* find(const std::type_info& type) const;

    /// The defined name of the object's class, or else its C++ name.
    [[nodiscard]] std::string nameOf(const Described& object) const;

private:
    void add(TypeDefinition definition);

    struct Tables;
    std::unique_ptr<Tables> tables_;
};

/// A class's name as it is written in C++.
std::string cppName(const std::type_info& type);

}  // namespace errant
