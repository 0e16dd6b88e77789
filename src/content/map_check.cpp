// What reading a map's fields cannot find: rows against the mapping, unused entities, and the
// components that placements add.

#include "content/compiler.hpp"
#include "content/limits.hpp"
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
        typed.reserve(map.rows.size() + map.tileMapping.size());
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
        std::vector<Mention> added;
        for (const TypedComponent& each : placement.components) addExtra(each.node, added);
        const std::size_t before = added.size();
        addExtra(placement.goal.node, added);
        if (added.size() > before && !isTask(added.back()) &&
            plan_.extras[placement.goal.node] != nullptr)
            library_.faults().add(
                *placement.goal.node,
                fmt::format(R"(PredefinedMap: {} is no goal; put it in "components")",
                            quote(added.back().key->text)));
    }

    void addLoad(std::string_view id, const Node& at, double count, bool mayMerge) {
        const Template* target = library_.find(id);
        if (target != nullptr && count > 0)
            plan_.loads.back().push_back({{target->index, &at}, count, mayMerge});
    }

    static bool isTask(const Mention& mention) {
        constexpr std::array<std::string_view, 3> levels{"errant::Activity", "errant::Mission",
                                                         "errant::Quest"};
        return mention.word != nullptr &&
               std::ranges::contains(levels, mention.word->responsibility);
    }

    void addExtra(const Node* typed, std::vector<Mention>& added) {
        if (typed == nullptr || added.size() == limits::components) return;
        const auto [known, isNew] = mentions_.try_emplace(typed);
        if (isNew) known->second = compileExtra(*typed);
        if (!known->second) return;
        for (const Mention& earlier : added)
            refuseClash(library_.faults(), earlier, *known->second, "this placement");
        added.push_back(*known->second);
    }

    std::optional<Mention> compileExtra(const Node& typed) {
        const Step*& step = plan_.extras[&typed];
        const Node* item = &typed;
        if (typed.isText()) {
            Node& spelledOut = library_.nodes.make(Node::Kind::object, typed);
            spelledOut.items = {&typed, &library_.nodes.make(Node::Kind::object, typed)};
            item = &spelledOut;
        }
        const std::vector<Mention> mentions = readMentions(library_, *item);
        if (mentions.empty() && item->members() == 1)
            library_.faults().add(typed, "PredefinedMap: this list of components is empty");
        if (mentions.empty()) return std::nullopt;
        Mention mention = mentions.front();
        if (mention.word == nullptr) {
            step = compileFields(library_, library_.vocabulary.sprite(), mentions, palette_,
                                 isLenient_, false);
        } else if (mention.word->kind == Word::Kind::component) {
            step = &compileStep(library_, *mention.word, item->value(0), palette_, isLenient_);
        } else {
            library_.faults().add(
                *item, fmt::format("{} belongs in a template, and cannot be added by a map",
                                   quote(mention.word->name)));
        }
        // Here one mention replaces another whole, so none can repeat.
        if (mention.word != nullptr && mention.word->repeatKey) mention.repeat = "all";
        return mention;
    }

    Library& library_;
    MapPlan& plan_;
    const Node* palette_;
    bool isLenient_;
    /// The rows and keys of the last reading, and how often each key is used; empty if not known.
    std::vector<std::string> typed_;
    std::vector<double> uses_;
    std::unordered_map<const Node*, std::optional<Mention>> mentions_;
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
