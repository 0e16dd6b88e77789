#pragma once

#include <errant/core/authoring.hpp>
#include <errant/core/described.hpp>
#include <errant/core/enum_names.hpp>
#include <errant/core/inspecting.hpp>
#include <errant/core/time.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <limits>
#include <optional>
#include <tuple>
#include <typeinfo>

namespace errant {
namespace detail {

template <class T, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Args>
inline constexpr bool isA<Template<Args...>, Template> = true;

/// True for a type that is sometimes written as null.
template <class T>
inline constexpr bool canBeNull =
    // NOLINTNEXTLINE(readability-redundant-typename): without it, this would ask for a value
    isA<T, std::optional> || isA<T, std::unique_ptr> || requires { typename T::SometimesNull; };

template <class T>
bool isKindOf([[maybe_unused]] const Described& object) {
    if constexpr (std::same_as<T, Described>) {
        return true;
    } else {
        return dynamic_cast<const T*>(&object) != nullptr;
    }
}

void requireCount(std::size_t found, std::size_t expected);
[[noreturn]] void refuseNumber(const std::string& number);
void requireNewKey(bool isNew);
[[noreturn]] void refuseClass(const Described& object, const std::type_info& expected);
[[noreturn]] void refuseLink(const Entity& target);
void describeEnum(Format& format, std::int64_t& value, std::span<const std::string_view> names);
std::unique_ptr<Described> instantiate(const TypeDefinition& definition);

}  // namespace detail

/// The one list of a type's state. The same `describe` serves the hash, the dump, loading, content
/// and tweens, so it must do nothing but list.
///
/// A field can be a bool, number, enum, string, `Seconds`, `Handle`, any type with a `describe`,
/// or an optional, unique_ptr, pair, tuple, array, vector, deque, list, set or map of these.
class Fields {
public:
    explicit Fields(Format& format) : format_(format) {}

    /// Describes one field. Returns true if it has just been loaded.
    template <class T>
    bool operator()(std::string_view name, T& field) {
        if (!format_.takes(name)) return false;
        value(field);
        return format_.sets();
    }
    /// The same, for numbers that content and the inspector must keep within a range: `{.least =
    /// 0}`.
    template <class T>
    bool operator()(std::string_view name, T& field, FieldRange range) {
        if (!format_.takes(name)) return false;
        if (inContent()) format_.authoring()->limit(range);
        if (inspected()) format_.inspecting()->limit(range);
        value(field);
        return format_.sets();
    }

    /// A field that only the running game sets, such as a timer. Content cannot.
    template <class T>
    bool internal(std::string_view name, T& field) {
        hint(Inspecting::Hint::internal);
        return !inContent() && (*this)(name, field);
    }

    /// A field that is not the main one, even if it comes first. In content, a bare value goes to
    /// the first that is neither minor nor internal.
    template <class T>
    bool minor(std::string_view name, T& field) {
        if (!(inContent() ? format_.authoring()->minorField(name) : format_.field(name)))
            return false;
        value(field);
        return format_.sets();
    }

    /// For a component that may be repeated in content, where each mention is one of `items` and
    /// no other field can be set. Mentions with the same `key` field merge; with no key, none do.
    template <class T>
    void repeating(std::string_view name, T& items, std::string_view key = {}) {
        hint(Inspecting::Hint::repeating);
        if (inContent() ? format_.authoring()->repeats(key) : format_.field(name)) value(items);
    }

    /// Has content or an edit refused, with the message `otherwise`, unless `holds`. Returns
    /// `holds`.
    bool require(bool holds, std::string_view otherwise) {
        if (!holds && inContent()) format_.authoring()->require(holds, otherwise);
        if (!holds && inspected()) format_.inspecting()->unmet(otherwise);
        return holds;
    }

    /// As `require`, for what does not hold. The fault is at the line where `word` was typed.
    void refuseWord(std::string_view word, std::string_view message) {
        if (inContent()) format_.authoring()->refuseWord(word, message);
        if (inspected()) format_.inspecting()->unmet(message);
    }

    /// Describes a text that gives a name to something of a kind, such as a "fact"; or that uses
    /// such a name, which is a fault in content unless something declares it.
    bool term(std::string_view name, std::string& text, std::string_view kind, bool declares) {
        if (!format_.takes(name)) return false;
        if (inContent()) format_.authoring()->expectTerm(kind, declares);
        value(text);
        return format_.sets();
    }

    /// A field that must be changed through `set`, which is called only when loading.
    template <class T, class Set>
    void property(std::string_view name, const T& current, Set&& set) {
        if (!format_.takes(name)) return;
        T copy = current;
        value(copy);
        if (format_.sets()) std::forward<Set>(set)(std::move(copy));
    }

    /// For a setter that refuses less than `least`: a tween that passes it is held there.
    [[nodiscard]] double tweenedNoLowerThan(double least, double value) const {
        return isTweening() ? std::max(least, value) : value;
    }

    /// A field that is kept but cannot affect play, such as the camera. The hash leaves it out.
    template <class T>
    void cosmetic(std::string_view name, T& field) {
        if (format_.purpose() != Format::Purpose::hash) (*this)(name, field);
    }

    /// Lists the fields of `part` as a component's own last ones, which cannot affect play. The
    /// hash leaves them out. What a template gives them stays with the template, where
    /// `Catalog::cosmeticsOf` finds it; and if it gives no other field, nothing is installed.
    template <class T>
    void cosmetics(T& part) {
        if (inContent()) format_.authoring()->beginCosmetics();
        if (format_.purpose() != Format::Purpose::hash) part.describe(*this);
    }

    /// Text for people, worked out from the state by `text()`. The dump and the inspector show it.
    template <class Text>
    void note(std::string_view name, Text&& text) {
        if (format_.purpose() != Format::Purpose::show && (!inspected() || loading())) return;
        std::string shown = std::forward<Text>(text)();
        hint(Inspecting::Hint::note);
        (*this)(name, shown);
    }

    /// A field that older saves or content have under this name. Returns true if it has just been
    /// loaded.
    template <class T>
    bool formerly(std::string_view name, T& field) {
        return loading() && minor(name, field);
    }

    /// A field that older saves have, and that is no longer wanted.
    void retired(std::string_view name);

    /// Stores `current`, from 1 up, under `name`. Returns the version of the data that is being
    /// loaded, which is 1 if it has none, or else `current`. Throws if the data is newer.
    int version(std::string_view name, int current);

    /// Fails a save, and nothing else, with `reason`: for state that cannot be described.
    void refuseToSave(std::string_view reason) const;

    /// True when fields are being set, as by a load or a tween, rather than looked at.
    [[nodiscard]] bool loading() const { return format_.purpose() == Format::Purpose::load; }

    /// True when they are being set from content, which people type.
    [[nodiscard]] bool inContent() const { return format_.authoring() != nullptr; }

    /// For a field that is stored only when it is unusual: true if it must be listed in any case,
    /// as for a load or the inspector. `if (fields.listsAll() || rage_ > 0) fields("rage", rage_);`
    [[nodiscard]] bool listsAll() const { return loading() || inspected(); }
    /// Tells the inspector what comes next.
    void hint(Inspecting::Hint hint) const {
        if (inspected()) format_.inspecting()->hint(hint);
    }

    /// Describes a value with no name. A type that is one value rather than a record, such as an
    /// angle, calls this from a member `describeValue(Fields&)`. If that can give null, the type
    /// also declares `using SometimesNull = void;`.
    template <class T>
    void value(T& value);

    [[nodiscard]] Format& format() const { return format_; }

    /// Writes an object with its class.
    void write(Described& object);

    /// Reads what `write` wrote. If `reuse(type)` returns an object, that is filled in and no new
    /// one is made.
    template <class Base, class Reuse>
    std::unique_ptr<Base> read(Reuse&& reuse);

private:
    [[nodiscard]] bool inspected() const { return format_.inspecting() != nullptr; }
    [[nodiscard]] bool isEditing() const { return inspected() && loading(); }
    [[nodiscard]] bool isTweening() const { return format_.isPartial() && !inspected(); }
    template <class T>
    void mergeIntoTable(T& table, std::size_t count);
    // Within a list if need be, or holding nothing would look like holding a null.
    template <class T>
    void held(T& inner) {
        if constexpr (detail::canBeNull<T>) detail::requireCount(format_.beginList(1), 1);
        value(inner);
        if constexpr (detail::canBeNull<T>) format_.endList();
    }
    template <class T>
    void integer(T& number);
    template <class T>
    void pointer(std::unique_ptr<T>& owned);
    template <class T>
    void collection(T& items);

    const std::type_info& openObject(const TypeDefinition*& definition);

    Format& format_;
};

template <class T>
void Fields::value(T& value) {
    if constexpr (requires { value.describeValue(*this); }) {
        value.describeValue(*this);
    } else if constexpr (requires { value.describe(*this); }) {
        if (inContent()) format_.authoring()->expectRecord(typeid(T));
        format_.beginRecord();
        value.describe(*this);
        format_.endRecord();
    } else if constexpr (requires { format_.value(value); }) {
        format_.value(value);
    } else if constexpr (std::integral<T>) {
        integer(value);
    } else if constexpr (std::floating_point<T>) {
        auto wide = static_cast<double>(value);
        format_.value(wide);
        if (sizeof(T) < sizeof wide && (inContent() || (isEditing() && std::isfinite(wide))) &&
            std::abs(wide) > double{std::numeric_limits<float>::max()})
            detail::refuseNumber("so large a number");
        if (loading()) value = static_cast<T>(wide);
    } else if constexpr (std::is_enum_v<T>) {
        auto number = static_cast<std::int64_t>(value);
        detail::describeEnum(format_, number, enumNames<T>);
        value = static_cast<T>(number);
    } else if constexpr (detail::isA<T, std::chrono::duration>) {
        auto count = value.count();
        this->value(count);
        value = T(count);
    } else if constexpr (detail::isA<T, std::optional>) {
        if (!format_.present(value.has_value())) return value.reset();
        if (!value) value = typename T::value_type();
        held(*value);
    } else if constexpr (detail::isA<T, std::unique_ptr>) {
        pointer(value);
    } else if constexpr (requires { value.clear(), value.begin(); }) {
        collection(value);
    } else if constexpr (requires { std::size(value); }) {
        detail::requireCount(format_.beginList(std::size(value)), std::size(value));
        for (auto& item : value) this->value(item);
        format_.endList();
    } else if constexpr (requires { std::tuple_size<T>{}; }) {
        detail::requireCount(format_.beginList(std::tuple_size_v<T>), std::tuple_size_v<T>);
        std::apply([&](auto&... items) { (this->value(items), ...); }, value);
        format_.endList();
    } else {
        static_assert(!std::is_pointer_v<T>, "a pointer cannot be described: use a Handle");
        static_assert(std::is_pointer_v<T>, "give this type a `void describe(Fields&)`");
    }
}

template <class T>
void Fields::integer(T& number) {
    using Wide = std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>;
    auto wide = static_cast<Wide>(number);  // NOLINT(bugprone-signed-char-misuse)
    format_.value(wide);
    if (isTweening())
        wide = std::clamp<Wide>(wide, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
    if (static_cast<Wide>(static_cast<T>(wide)) != wide) detail::refuseNumber(std::to_string(wide));
    number = static_cast<T>(wide);
}

template <class T>
void Fields::pointer(std::unique_ptr<T>& owned) {
    if constexpr (std::derived_from<T, Described>) {
        if (inContent()) format_.authoring()->expectObject(typeid(T), &detail::isKindOf<T>);
    }
    if (!format_.present(owned != nullptr)) return owned.reset();
    if constexpr (!std::derived_from<T, Described>) {
        static_assert(!std::is_polymorphic_v<T>, "derive this class from Described");
        if (!owned) owned = std::make_unique<T>();
        held(*owned);
    } else if (loading()) {
        owned = read<T>([](const std::type_info& /*type*/) { return std::unique_ptr<T>(); });
    } else {
        write(*owned);
    }
}

template <class T>
void Fields::collection(T& items) {
    static_assert(
        !requires { typename T::hasher; },
        "the order of a hash table is not repeatable: use std::map or std::set");
    constexpr bool isMap = requires { typename T::mapped_type; };
    constexpr bool isTable = isMap && requires {
        requires std::is_enum_v<typename T::key_type> ||
                     std::convertible_to<typename T::key_type, std::string_view>;
    };
    if constexpr (isTable) hint(Inspecting::Hint::table);
    const std::size_t count =
        inContent() ? format_.authoring()->beginItems(isTable) : format_.beginList(items.size());
    if constexpr (isTable) {
        if (inContent() && loading()) return mergeIntoTable(items, count);
    }
    if (loading()) {
        items.clear();
        for (std::size_t i = 0; i < count; ++i) {
            if constexpr (isMap) {
                std::pair<typename T::key_type, typename T::mapped_type> entry{};
                value(entry);
                items.insert(items.end(), std::move(entry));
                if (inContent() || inspected()) detail::requireNewKey(items.size() > i);
            } else if constexpr (requires {
                                     {
                                         items.emplace_back()
                                     } -> std::same_as<typename T::value_type&>;
                                 }) {
                value(items.emplace_back());
            } else {
                typename T::value_type item{};
                value(item);
                items.insert(items.end(), std::move(item));
                detail::requireNewKey(!inspected() || items.size() > i);
            }
        }
    } else {
        for (auto&& item : items) {
            if constexpr (isMap) {
                auto key = item.first;
                auto entry = std::tie(key, item.second);
                value(entry);
            } else if constexpr (std::same_as<decltype(item), typename T::value_type&>) {
                value(item);
            } else {
                typename T::value_type copy = item;  // of a set, or a vector<bool>
                value(copy);
            }
        }
    }
    format_.endList();
}

// As objects merge everywhere in content: what a constructor put there stays, unless it is named.
template <class T>
void Fields::mergeIntoTable(T& table, std::size_t count) {
    T typed;
    for (std::size_t i = 0; i < count; ++i) {
        typename T::key_type key{};
        format_.beginList(2);
        value(key);
        auto former = table.extract(key);
        auto item = former ? std::move(former.mapped()) : typename T::mapped_type{};
        value(item);
        format_.endList();
        typed.emplace(std::move(key), std::move(item));
        detail::requireNewKey(typed.size() > i);
    }
    table.merge(typed);
    format_.endList();
}

template <class Base, class Reuse>
std::unique_ptr<Base> Fields::read(Reuse&& reuse) {
    const TypeDefinition* definition = nullptr;
    std::unique_ptr<Base> object = std::forward<Reuse>(reuse)(openObject(definition));
    if (!object) {
        std::unique_ptr<Described> made = detail::instantiate(*definition);
        if (dynamic_cast<Base*>(made.get()) == nullptr) detail::refuseClass(*made, typeid(Base));
        object.reset(static_cast<Base*>(made.release()));
    }
    static_cast<Described&>(*object).describe(*this);
    format_.endRecord();
    return object;
}

}  // namespace errant
