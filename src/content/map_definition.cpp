#include "content/map_definition.hpp"

#include "content/limits.hpp"
#include "content/schema.hpp"

#include <fmt/core.h>
#include <utf8.h>

namespace errant::content {

namespace {

// The commonest, and of those the first to become so.
std::size_t usualWidth(const std::vector<Rereadable<std::string>>& rows) {
    std::map<std::size_t, std::size_t> counts;
    std::size_t usual = 0;
    for (std::size_t most = 0; const auto& row : rows) {
        const auto width =
            static_cast<std::size_t>(utf8::unchecked::distance(row.value.begin(), row.value.end()));
        if (++counts[width] <= most) continue;
        most = counts[width];
        usual = width;
    }
    return usual;
}

}  // namespace

void TypedComponent::describeValue(Fields& fields) {
    if (auto* reader = dynamic_cast<Reader*>(&fields.format())) {
        node = reader->takeNode();
    } else {
        sketchComponent(fields.format());
    }
}

void MapEntity::describe(Fields& fields) {
    const bool hasId = fields("template", id);
    const bool hasSequence = fields("SequentialEntities", sequence);
    fields.require(!fields("strict", strict) || hasSequence,
                   R"("strict" goes with "SequentialEntities")");
    fields.require(hasId != hasSequence,
                   R"(an entity is the Id of a template, or has "SequentialEntities")");
    fields.require(!hasSequence || !sequence.empty(), R"("SequentialEntities" needs at least one)");
}

bool Placement::isPlain() const {
    return goal.node == nullptr && factions.empty() && components.empty() && at == Vec2{} &&
           heading == Angle() && scale == 1 && !polygon && count == 1 && within == 0;
}

void Placement::describe(Fields& fields) {
    fields.require(fields("entity", entity), R"(a placement needs an "entity")");
    fields("goal", goal);
    fields("factions", factions);
    fields("components", components);
    fields("at", at, mapOffsets);
    fields("heading", heading);
    fields("scale", scale, {.least = 1e-3, .most = 1e3});
    fields("polygon", polygon);
    fields("count", count, {.least = 0, .most = limits::sprites});
    fields("beyond", beyond, {.least = 0, .most = mapOffsets.most});
    fields("within", within, {.least = 0, .most = mapOffsets.most});
    fields.require(beyond <= within, R"("beyond" cannot be more than "within")");
}

void MapGroup::describe(Fields& fields) {
    fields("place", place);
    fields("groups", groups);
    fields("at", at, mapOffsets);
    fields("heading", heading);
}

void MapDefinition::describe(Fields& fields) {
    fields("map", rows);
    fields("tileMapping", tileMapping);
    fields("cellSize", cellSize, {.least = 0.01, .most = 100});
    fields("level", level, {.least = 0});
    root.describe(fields);
}

MapDefinition::Grid MapDefinition::grid(Faults& faults) const {
    constexpr std::uint32_t unmapped = UINT32_MAX;
    std::unordered_map<char32_t, std::uint32_t> indices;
    for (std::uint32_t index = 0; const auto& [key, stack] : tileMapping) {
        if (const std::u32string letters = utf8::utf8to32(key); letters.size() == 1) {
            indices.emplace(letters[0], index);
        } else if (stack.node != nullptr) {
            faults.add(
                *stack.node,
                fmt::format("PredefinedMap.tileMapping: {} is not one character", quote(key)));
        }
        ++index;
    }

    const auto refuse = [&](const Node* row, const std::string& message) {
        if (row != nullptr) faults.add(*row, "PredefinedMap.map: " + message);
    };
    Grid grid{.width = usualWidth(rows), .height = rows.size()};
    if (std::max(grid.width, grid.height) > limits::mapSide ||
        grid.width * grid.height > limits::mapCells) {
        refuse(rows.front().node,
               fmt::format("the map is too large: the limits are {} cells a side and {} in all",
                           limits::mapSide, limits::mapCells));
        return {};
    }
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::u32string letters = utf8::utf8to32(rows[y].value);
        if (letters.size() != grid.width)
            refuse(rows[y].node,
                   fmt::format("ragged rows: row {} has {} characters, where others have {}", y + 1,
                               letters.size(), grid.width));
        for (std::size_t x = 0; x < std::min(letters.size(), limits::mapSide); ++x) {
            const auto [found, isNew] = indices.try_emplace(letters[x], unmapped);
            if (isNew)
                refuse(rows[y].node,
                       fmt::format(
                           "unmapped character {} in row {}, column {}: add it to the tileMapping",
                           quote(utf8::utf32to8(letters.substr(x, 1))), y + 1, x + 1));
            if (found->second != unmapped) grid.cells.push_back(found->second);
        }
    }
    return grid;
}

}  // namespace errant::content
