#pragma once

#include <errant/core/types.hpp>

#include <algorithm>
#include <deque>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace errant::content {

/// What content can say with one class, as learnt from its `describe`.
struct Word {
    enum class Kind : std::uint8_t {
        component,
        sprite,
        /// Written as a component, but about the template and not installed: a map, a table.
        definition,
        other
    };

    std::string name{};
    const TypeDefinition* definition = nullptr;
    Kind kind = Kind::other;
    /// One that was made to be looked at. If it is null, `refusal` says why.
    std::unique_ptr<Described> sample{};
    std::string refusal{};
    /// Empty unless it is a component.
    std::string responsibility{};
    std::vector<std::string> fields{};
    /// The index of the first of those that are `Fields::cosmetics`, if any are.
    std::optional<std::size_t> firstCosmetic{};
    /// The one that a bare value goes to; else empty.
    std::string mainField{};
    /// Set if it may be repeated. Mentions with the same value of this field merge.
    std::optional<std::string> repeatKey{};
    /// What that field is if it is not given.
    std::string defaultKey{};

    [[nodiscard]] bool goesInComponents() const {
        return sample && (kind == Kind::component || kind == Kind::definition);
    }
    [[nodiscard]] bool isCosmetic(std::string_view field) const {
        return firstCosmetic &&
               std::ranges::contains(std::span(fields).subspan(*firstCosmetic), field);
    }
    template <class T>
    [[nodiscard]] bool is() const {
        return *definition->type == typeid(T);
    }
};

/// The names that content may use. A class is looked at only once it is asked for, so that no
/// constructor runs for one that content never names.
class Vocabulary {
public:
    explicit Vocabulary(const TypeRegistry& types);

    /// Null if nothing has that name.
    const Word* find(std::string_view name);
    /// Only those that `find` has given before, so it changes nothing.
    [[nodiscard]] const Word* known(std::string_view name) const;
    const Word& sprite();
    std::vector<const Word*> all();
    /// Of those that `test` accepts.
    template <class Test>
    std::vector<std::string_view> names(const Test& test) {
        std::vector<std::string_view> found;
        for (const Word* word : all()) {
            if (word->sample && test(*word)) found.emplace_back(word->name);
        }
        return found;
    }

private:
    const Word& learn(const TypeDefinition& definition, Word::Kind kind);

    const TypeRegistry& types_;
    TypeRegistry definitions_;
    std::deque<Word> words_;
    std::unordered_map<const TypeDefinition*, const Word*> byDefinition_;
};

/// True if the two differ at most in the case of their first letters, as "Height" and "height".
bool sameName(std::string_view first, std::string_view second);
std::string capitalised(std::string_view name);

}  // namespace errant::content
