#pragma once

#include "content/graph.hpp"

#include <errant/agency/component.hpp>

#include <algorithm>
#include <optional>

namespace errant::content {

struct MapPlan;
struct Step;
struct Word;

/// One component of a template, or one field of its sprite.
struct Mention {
    /// Null for a field.
    const Word* word = nullptr;
    const Node* key = nullptr;
    const Node* value = nullptr;
    /// For one that repeats: what tells it from the others. If there is none, it merges with none.
    std::optional<std::string_view> repeat{};
};

/// A template's definition, or one patch to it, as typed.
struct Layer {
    const Node* id = nullptr;
    bool isPatch = false;
    std::optional<bool> isAbstract{};
    const Node* className = nullptr;
    std::vector<const Node*> bases{};
    std::vector<const Node*> removals{};
    std::vector<Mention> mentions{};
};

struct Template;

/// A spawn table, ready to draw from.
struct Odds {
    struct Entry {
        /// Null for nothing.
        const Template* target;
        int level;
        /// Of this entry and all before it.
        double weightSoFar;
    };

    /// By level.
    std::vector<Entry> entries;

    /// Null for nothing.
    const Template* draw(std::optional<int> level, Random& random) const;
};

struct Template {
    // As typed

    std::shared_ptr<const std::string> id{};
    std::size_t index = 0;
    /// Its definition, and then its patches.
    std::vector<Layer> layers{};
    bool isAbstract = false;

    // With its bases applied

    /// The indices of its bases in the order applied, and last its own.
    std::vector<std::size_t> lineage{};
    std::vector<Mention> mentions{};
    /// Null if it is a plain sprite.
    const Word* spriteClass = nullptr;
    /// A base or its class is at fault, so whatever else is missing may be no fault of its own.
    bool isIncomplete = false;
    /// It names a class that cannot be used, so which fields it has is not known.
    bool isClassInDoubt = false;

    // Compiled

    const Node* palette = nullptr;
    /// Null if it sets no field of its sprite.
    const Step* fields = nullptr;
    /// Those of them that hold handles; else null.
    const Step* linkingFields = nullptr;
    std::vector<const Step*> components{};
    /// Those that it keeps for its sprites, or the parts of them that it does.
    std::vector<const Component*> cosmetics{};
    const Step* table = nullptr;
    Odds odds{};
    std::shared_ptr<const MapPlan> map{};
    bool usesLuck = false;
    bool usesLinks = false;
    bool isWall = false;
    bool isGround = false;
    /// It is ground that leaves its layer for a map to choose.
    bool takesAnyLayer = false;

    [[nodiscard]] const Node& idNode() const { return *layers.front().id; }
    [[nodiscard]] bool isA(const Template& base) const {
        return std::ranges::contains(lineage, base.index);
    }
};

}  // namespace errant::content
