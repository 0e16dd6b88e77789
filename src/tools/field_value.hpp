#pragma once

#include <errant/core/fields.hpp>
#include <errant/core/types.hpp>

#include <charconv>
#include <functional>
#include <set>

namespace errant {
class Catalog;
}

namespace errant::tools {

/// A copy of described state, as a tree that can be shown, changed and loaded back.
struct FieldValue {
    enum class Kind : std::uint8_t {
        none,
        flag,
        integer,
        number,
        numbers,
        text,
        color,
        link,
        record,
        list,
        /// As a person typed it, for whatever kind the field turns out to be.
        typed,
        /// Whatever a new one is.
        fresh,
    };

    /// What `describe` tells of a field besides its value.
    struct Facts {
        bool isInternal = false;
        bool isNote = false;
        bool isRepeating = false;
        bool isOptional = false;
        std::optional<Inspecting::Hint> meaning{};
        FieldRange range{};
        std::span<const std::string_view> choices{};
        /// How many parts or numbers it has, even if not all were captured.
        std::size_t count = 0;
        /// A hash of its path.
        std::uint64_t key = 0;
        /// These two spare a load from finding or making the same again.
        std::optional<detail::Row> row{};
        std::shared_ptr<const void> shared{};
    };

    /// That of a field, which ends in "#2" for the second of that name; or an item's index.
    std::string name{};
    Kind kind = Kind::none;
    /// A value, exactly; the id that a link leads to; or the class of a record.
    std::string text{};
    std::vector<FieldValue> parts{};
    Facts facts{};

    [[nodiscard]] bool hasParts() const { return kind == Kind::record || kind == Kind::list; }
    /// Null if there is none.
    [[nodiscard]] const FieldValue* part(std::string_view wanted) const;
    /// To be changed. Throws if there is none.
    FieldValue& at(std::span<const std::string> path);
    /// Leaves only what is described, so that it means the same once it has been recorded.
    void forgetFacts();
    /// The path of the first value, at any depth, that `fits`.
    [[nodiscard]] std::optional<std::vector<std::string>> find(
        const std::function<bool(const FieldValue&)>& fits) const;

    void describe(Fields& fields);
};

FieldValue valueOf(double number);
FieldValue valueOf(std::span<const double> numbers);
/// The hash of a path, from that of the path without its last step.
std::uint64_t keyWithin(std::uint64_t outer, std::string_view step);
/// `name`, or for one that has been counted before, as `FieldValue::name` has it.
std::string nameAfter(std::string_view name, std::ptrdiff_t earlier);

/// Throws unless all of the text is one.
template <class Number>
Number numberIn(std::string_view text, int base = 10);
std::vector<double> numbersIn(std::string_view text);
std::uint32_t rgbaIn(std::string_view text);

/// The exact text of what was typed for a field such as `like`. Throws, with the reason, if it does
/// not fit.
std::string exactText(const FieldValue& like, std::string_view entry);
/// What a person would type for it.
std::string typedText(const FieldValue& value);

struct CaptureOptions {
    /// Of the object's own fields, this one alone.
    std::string_view only{};
    /// If it is given, those for whose keys it is false get only a few parts, for a summary.
    std::function<bool(std::uint64_t key)> isOpen{};
    std::uint64_t key = 0;
    /// If false, a shared value such as a look is only its digest.
    bool opensShared = true;
};

struct Captured {
    FieldValue value;
    std::set<std::string, std::less<>> unmet;
    /// How many values were met on the way.
    std::size_t work = 0;
};

/// A morph's has neither its components nor its submorphs.
Captured capture(Described& object, const TypeRegistry& types, const CaptureOptions& options = {});

struct LoadOptions {
    const TypeRegistry& types;
    const Catalog* content = nullptr;
    /// Null if there is none of that id.
    std::function<Entity*(EntityId)> entityWithId{};
    bool isPartial = false;
};

/// Sets the fields that `value` has, and returns the requirements that are then unmet. Throws,
/// perhaps halfway, for a value that does not fit.
std::set<std::string, std::less<>> load(Described& object, const FieldValue& value,
                                        const LoadOptions& options);

}  // namespace errant::tools
