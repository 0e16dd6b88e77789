#pragma once

#include "tools/edits.hpp"
#include "tools/showroom.hpp"

#include <map>
#include <typeindex>

namespace errant::tools {

/// What a template must say to make a sprite as it is, besides where it stands.
struct Tweaks {
    struct Mention {
        /// A component, or a field of the sprite's with a capital letter.
        std::string word;
        /// Empty to remove the base's.
        std::string json;

        auto operator<=>(const Mention&) const = default;
    };

    struct Holding {
        std::string slot;
        /// Null if the slot is empty.
        Sprite* held;
        /// True if the base has the slot, and would fill it so.
        bool isInherited;
    };

    /// These two are empty if it has none, or none but the base's.
    std::string base{};
    std::string className{};
    std::vector<Mention> mentions{};
    /// These four are on top of what the base gives.
    Angle heading{};
    double scale = 1;
    bool isReshaped = false;
    double rise = 0;
    /// Its slots, and one for each thing within it that neither those nor its base put there.
    std::vector<Holding> holdings{};
    /// The templates of things that its base puts within it, by other means, and that it has lost.
    std::vector<std::string> lost{};
};

/// Compares sprites with what their templates make, given the same luck.
class TweakFinder {
public:
    explicit TweakFinder(const Playground& playground) : showroom_(playground) {}

    /// Components that are `restated` are written whole, and are not merged with the base's. Throws
    /// if the sprite's like cannot be made.
    Tweaks find(Sprite& sprite, const std::set<std::string>& restated = {});
    /// The same, but against another template, and with no regard to class.
    std::vector<Tweaks::Mention> differences(Sprite& sprite, const std::string& id);
    /// A component of a playground, as a manifest would have it; empty if it comes of itself.
    std::string ruleJson(Component& component);

private:
    /// The names that content has for a class's fields.
    struct Wording {
        std::set<std::string, std::less<>> names;
        bool repeats = false;
        /// Its fields when it is new.
        FieldValue fresh;
    };
    struct Part {
        Component* component;
        std::string responsibility;
        FieldValue fields;
    };
    /// All that content could say of a sprite.
    struct Likeness {
        FieldValue own;
        std::vector<Part> parts;
        Angle heading;
        double scale;
        ConvexPolygon shape;
        /// Each as it is written, and whether it holds anything.
        std::map<std::string, std::pair<std::string, bool>> slots;
        /// The templates of those within it that are in no slot.
        std::multiset<std::string, std::less<>> within;
    };

    const Wording& wordingOf(const Described& object);
    FieldValue authoredFields(Described& object);
    std::string unlikeJson(Component& component, const FieldValue& other);
    Likeness likenessOf(Sprite& sprite);
    const Likeness& reference(const std::string& id, const Sprite& like);
    static void compareHoldings(Sprite& sprite, const Likeness& ours, const Likeness& theirs,
                                Tweaks& tweaks);
    void compareOwn(Sprite& sprite, const Likeness& ours, const Likeness& theirs,
                    std::vector<Tweaks::Mention>& mentions);
    void compareParts(const Likeness& ours, const Likeness& theirs,
                      const std::set<std::string>& restated,
                      std::vector<Tweaks::Mention>& mentions);

    Showroom showroom_;
    std::map<std::type_index, Wording> wordings_;
    std::map<std::tuple<std::string, std::type_index, std::uint32_t>, Likeness> references_;
};

}  // namespace errant::tools
