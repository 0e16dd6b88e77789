// What reading a map's fields cannot find: rows against the mapping, unused entities, and the
// components that placements add.

#include "content/compiler.hpp"
#include "content/map_definition.hpp"
#include "content/mentions.hpp"

#include <fmt/core.h>

namespace errant::content {
namespace {

class MapChecker {
public:
    MapChecker(Library& library, MapPlan& plan, const Node* palette, bool isLenient)
        : library_(library), plan_(plan), palette_(palette), isLenient_(isLenient) {}

    void check(const MapDefinition& map, const Node& whole) {
        plan_.loads.emplace_back();
        countCells(map);
        for (std::size_t index = 0; const auto& [key, stack] : map.tileMapping) {
            const double uses = index < uses_.size() ? uses_[index] : 0;
            for (const Placement& placement : stack.value)
                checkPlacement(placement, stack.node != nullptr ? *stack.node : whole, uses,
                               !uses_.empty());
            ++index;
        }
        checkGroup(map.root, whole);
    }

private:
    void countCells(const MapDefinition& map) {
        std::vector<std::string> typed;
        for (const auto& row : map.rows) typed.push_back(row.value);
        for (const auto& [key, stack] : map.tileMapping) typed.push_back(key);
        if (std::exchange(typed_, typed) == typed) return;

        // The rest of an abstract map's mapping may come from its descendants.
        Faults excused;
        const MapDefinition::Grid grid = map.grid(isLenient_ ? excused : library_.faults());
        const bool isKnown = !isLenient_ && (!grid.cells.empty() || map.rows.empty());
        uses_.assign(isKnown ? map.tileMapping.size() : 0, 0);
        for (const std::uint32_t index :
             isKnown ? std::span(grid.cells) : std::span<const std::uint32_t>())
            ++uses_[index];
        plan_.cells = std::max(plan_.cells, grid.cells.size());
    }

    void checkGroup(const MapGroup& group, const Node& whole) {
        for (const auto& each : group.place)
            checkPlacement(each.value, each.node != nullptr ? *each.node : whole, 1, false, true);
        for (const auto& [name, inner] : group.groups) checkGroup(inner, whole);
    }

    void checkPlacement(const Placement& placement, const Node& at, double uses, bool isInCells,
                        bool isFree = false) {
        const MapEntity& entity = placement.entity;
        const double count = uses * placement.count;
        const auto length = static_cast<double>(entity.sequence.size());
        if (entity.strict && (isInCells || isFree) && count < length) {
            const std::vector<std::string_view> unused(
                entity.sequence.begin() + static_cast<std::ptrdiff_t>(count),
                entity.sequence.end());
            library_.faults().add(
                at, fmt::format("PredefinedMap: unused entries in strict SequentialEntities: there "
                                "are {} places for {}, which leaves {}",
                                count, length, listInWords(unused)));
        }
        const bool mayMerge = isInCells && placement.isPlain();
        addLoad(entity.id, at, count, mayMerge);
        for (const ContainedId& id : entity.sequence)
            addLoad(id, at, std::ceil(count / length), mayMerge);
        compileExtra(placement.goal.node);
        for (const TypedComponent& each : placement.components) compileExtra(each.node);
    }

    void addLoad(std::string_view id, const Node& at, double count, bool mayMerge) {
        const Template* target = library_.find(id);
        if (target != nullptr && count > 0)
            plan_.loads.back().push_back({{target->index, &at}, count, mayMerge});
    }

    void compileExtra(const Node* typed) {
        if (typed == nullptr || !plan_.extras.emplace(typed, nullptr).second) return;
        const Node* item = typed;
        if (typed->isText()) {
            Node& spelledOut = library_.nodes.make(Node::Kind::object, *typed);
            spelledOut.items = {typed, &library_.nodes.make(Node::Kind::object, *typed)};
            item = &spelledOut;
        }
        const std::vector<Mention> mentions = readMentions(library_, *item);
        if (mentions.empty()) return;
        const Word* word = mentions.front().word;
        if (word == nullptr) {
            plan_.extras[typed] = compileFields(library_, library_.vocabulary.sprite(), mentions,
                                                palette_, isLenient_, false);
        } else if (word->kind == Word::Kind::component) {
            const Step& step = compileStep(library_, *word, item->value(0), palette_, isLenient_);
            plan_.extras[typed] = &step;
        } else {
            library_.faults().add(
                *item, fmt::format("{} belongs in a template, and cannot be added by a map",
                                   quote(word->name)));
        }
    }

    Library& library_;
    MapPlan& plan_;
    const Node* palette_;
    bool isLenient_;
    /// The rows and keys of the last reading, and how often each key is used; empty if not known.
    std::vector<std::string> typed_;
    std::vector<double> uses_;
};

}  // namespace

std::shared_ptr<const MapPlan> compileMap(Library& library, const Mention& mention,
                                          const Node* palette, bool isLenient) {
    auto plan = std::make_shared<MapPlan>();
    MapChecker checker(library, *plan, palette, isLenient);
    plan->step =
        &compileStep(library, *mention.word, *mention.value, palette, isLenient,
                     [&](Described& object, Trial& trial) {
                         trial.contained.clear();  // The loads have them, with their counts.
                         checker.check(static_cast<const MapDefinition&>(object), *mention.value);
                     });
    return plan;
}

}  // namespace errant::content
