#include "tools/content_draft.hpp"
#include "tools/content_form.hpp"
#include "tools/manifest_draft.hpp"
#include "tools/map_grid.hpp"

#include <errant/core/types.hpp>
#include <errant/motion/riding.hpp>
#include <errant/regions/drawn_region.hpp>
#include <errant/tools/map_files.hpp>

#include <fmt/format.h>

namespace errant::tools {
namespace {

using Lines = std::vector<std::string>;

// Oldest first; but regions last, since one that finds no hero spawns its own.
std::vector<Sprite*> spritesOfMap(Playground& playground, ContentDraft& draft) {
    const std::vector<std::string> maps = draft.content().maps();
    std::set<const Morph*> grown;
    for (Morph* each : playground.submorphs()) {
        const auto* map = dynamic_cast<const RegionMap*>(each);
        if (map == nullptr) continue;
        for (const Morph* native : map->natives()) grown.insert(native);
        if (!detail::isKindOf<DrawnRegion>(*map))
            draft.noteLeftOut(
                fmt::format("what a generated map has grown or suspended, even if it was changed. "
                            "The map grows again, and alike with --seed {}",
                            playground.seed()));
    }
    std::vector<Sprite*> sprites;
    for (Morph* each : playground.submorphs()) {
        auto* sprite = dynamic_cast<Sprite*>(each);
        if (sprite == nullptr) {
            draft.noteLeftOut(playground.types().nameOf(*each) + ": it is not a sprite");
        } else if (!Rect::around({}, RegionMap::endless).contains(sprite->place())) {
            draft.noteLeftOut("what is on other levels");
        } else if ((!grown.contains(sprite) || sprite == playground.hero()) &&
                   std::ranges::count(maps, sprite->templateId()) == 0) {
            sprites.push_back(sprite);
        }
        if (Sprite* rider = sprite != nullptr ? Riding::riderOf(*sprite) : nullptr)
            sprites.push_back(rider);
    }
    std::ranges::sort(sprites, {}, [](const Sprite* each) {
        return std::pair(detail::isKindOf<RegionMap>(*each), each->id());
    });
    return sprites;
}

std::string placementJson(Sprite& sprite, const Tweaks& tweaks, ContentDraft& draft) {
    JsonFields fields{{"entity", textJson(draft.templateFor(sprite, tweaks, false))},
                      {"at", pointJson(sprite.place())}};
    if (std::string heading = numberJson(tweaks.heading.inDegrees(), 0.01); heading != "0")
        fields.emplace_back("heading", std::move(heading));
    if (std::string scale = numberJson(tweaks.scale); scale != "1")
        fields.emplace_back("scale", std::move(scale));
    if (tweaks.isReshaped) fields.emplace_back("polygon", shapeJson(sprite.shape()));
    return objectJson(fields);
}

// In a grid, ground takes its layer from its place in the stack.
Tweaks withoutLayer(Tweaks tweaks) {
    std::erase_if(tweaks.mentions, [](const Tweaks::Mention& each) {
        return each.word == "GroundTile" && each.json.starts_with(R"({"layer")") &&
               !each.json.contains(',');
    });
    return tweaks;
}

void addSection(Lines& lines, const std::string& opening, const Lines& items, char closing) {
    if (!lines.back().ends_with('{')) lines.back() += ",";
    lines.push_back("    " + opening);
    for (const std::string& item : items)
        lines.push_back("      " + item + (&item != &items.back() ? "," : ""));
    lines.push_back(std::string("    ") + closing);
}

void addGrid(Lines& lines, const MapGrid& grid) {
    if (grid.rows.empty()) return;
    Lines rows;
    for (const std::string& row : grid.rows) rows.push_back(textJson(row));
    addSection(lines, R"("map": [)", rows, ']');
    Lines mapping;
    for (const auto& [letter, entities] : grid.mapping) {
        Lines names;
        for (const std::string& entity : entities) names.push_back(textJson(entity));
        mapping.push_back(fmt::format("{}: [{}]", textJson({&letter, 1}), fmt::join(names, ", ")));
    }
    addSection(lines, R"("tileMapping": {)", mapping, '}');
}

Lines mapLines(Playground& playground, ContentDraft& draft) {
    std::vector<std::pair<Sprite*, Tweaks>> all;
    std::vector<MapGrid::Tile> tiles;
    for (Sprite* sprite : spritesOfMap(playground, draft)) {
        std::optional<Tweaks> tweaks = draft.tweaksOf(*sprite);
        if (!tweaks) continue;
        if (sprite == playground.hero() && componentFor(*sprite, "PlayerRole") == nullptr)
            tweaks->mentions.push_back({"Player", "{}"});
        if (isTile(*sprite) && !tweaks->base.empty() && tweaks->holdings.empty() &&
            withoutLayer(*tweaks).mentions.empty())
            tiles.push_back({sprite, tweaks->base});
        all.emplace_back(sprite, std::move(*tweaks));
    }
    const MapGrid grid(tiles);
    const std::set inGrid(grid.taken.begin(), grid.taken.end());
    Lines placements;
    for (const auto& [sprite, tweaks] : all) {
        if (!inGrid.contains(sprite)) placements.push_back(placementJson(*sprite, tweaks, draft));
    }
    Lines lines{
        fmt::format(R"(  {{"Id": {}, "Components": [{{"PredefinedMap": {{)", textJson(draft.id()))};
    addGrid(lines, grid);
    addSection(lines, R"("place": [)", placements, ']');
    lines.emplace_back("  }}]}");
    return lines;
}

}  // namespace
}  // namespace errant::tools

namespace errant {

std::vector<std::string> saveMap(Playground& playground, const std::string& path,
                                 const std::string& title) {
    tools::ContentDraft draft(playground, path, "map");
    const tools::ManifestDraft manifest(playground, draft, title);
    return draft.write([&] {
        tools::Lines lines = tools::mapLines(playground, draft);
        if (!manifest.line.empty()) lines.insert(lines.begin(), manifest.line);
        for (const std::string& what : manifest.leftOut) draft.noteLeftOut(what);
        return lines;
    });
}

std::vector<std::string> saveTemplate(Sprite& sprite, const std::string& path) {
    tools::ContentDraft draft(sprite.playground(), path, "template");
    return draft.write([&] {
        std::optional<tools::Tweaks> tweaks = draft.tweaksOf(sprite);
        if (!tweaks) throw Error("content cannot make its like: its class must be defined");
        if (tweaks->base == draft.id())
            throw Error(draft.id() + " is the sprite's own template: choose another name");
        draft.templateFor(sprite, std::move(*tweaks), true, draft.id());
        return std::vector<std::string>();
    });
}

}  // namespace errant
