#include "tools/manifest_draft.hpp"

#include "tools/content_form.hpp"

#include <errant/core/types.hpp>

#include <fmt/format.h>

namespace errant::tools {
namespace {

std::string rulesJson(std::vector<std::string> rules) {
    std::erase(rules, "");
    return fmt::format("[{}]", fmt::join(rules, ", "));
}

JsonFields settingOf(Playground& playground) {
    JsonFields fields;
    for (const char* name : {"groundColor", "sunlight"})
        fields.emplace_back(
            name,
            valueJson(capture(playground, playground.types(), {.only = name}).value.parts.at(0)));
    return fields;
}

// The same, as the manifest has it; and its rules.
JsonFields settingOf(const Manifest& manifest, const Playground& like, TweakFinder& finder) {
    Showroom showroom(like);
    showroom.setGroundColor(manifest.groundColor);
    showroom.sunlight() = manifest.sunlight;
    JsonFields fields = settingOf(showroom);
    std::vector<std::string> rules;
    rules.reserve(manifest.rules.size());
    for (const std::unique_ptr<Component>& each : manifest.rules)
        rules.push_back(finder.ruleJson(*each));
    fields.emplace_back("rules", rulesJson(std::move(rules)));
    return fields;
}

}  // namespace

ManifestDraft::ManifestDraft(Playground& playground, ContentDraft& draft,
                             const std::string& title) {
    const std::string emptyMap = fmt::format(
        R"({{"Id": {}, "Components": [{{"PredefinedMap": {{}}}}]}})", textJson(draft.id()));
    const std::shared_ptr<const Content> others = draft.tryWith({emptyMap});
    const std::optional<Manifest> patched = others ? others->manifest() : std::nullopt;
    const auto lineOf = [&](const JsonFields& fields) {
        return fmt::format(R"(  {{"Id": {}, {}"Components": [{{"Manifest": {}}}]}},)",
                           textJson(patched ? others->manifestId() : draft.id() + " game"),
                           patched ? R"("Patch": true, )" : "", objectJson(fields));
    };
    const auto holds = [&](JsonFields fields, const JsonFields& more) {
        fields.insert(fields.end(), more.begin(), more.end());
        const auto content = draft.tryWith({lineOf(fields), emptyMap});
        return content && content->manifest().value().map.text() == draft.id();
    };

    JsonFields fields{{"map", textJson(draft.id())}};
    if (!holds(fields, {})) {
        leftOut.push_back(
            "that the game starts here, and with what rules, since another file says so. Open it "
            "with --map " +
            textJson(draft.id()));
        return;
    }
    if (!patched) fields.emplace_back("zoom", numberJson(playground.camera().zoom(), 0.01));
    if (!patched && holds(fields, {{"title", textJson(title)}}))
        fields.emplace_back("title", textJson(title));

    const auto components = playground.agency().components();
    std::vector<std::string> rules;
    rules.reserve(components.size());
    for (Component* each : components) rules.push_back(draft.finder().ruleJson(*each));
    // Each try reads all the content, so rules are tried singly only to find one that is refused.
    if (!holds(fields, {{"rules", rulesJson(rules)}})) {
        for (std::size_t i = 0; i < rules.size(); ++i) {
            if (rules[i].empty() || holds(fields, {{"rules", rulesJson({rules[i]})}})) continue;
            rules[i].clear();
            leftOut.push_back("the playground's " + playground.types().nameOf(*components[i]));
        }
    }
    JsonFields setting = settingOf(playground);
    setting.emplace_back("rules", rulesJson(std::move(rules)));
    const Manifest usual;
    const JsonFields given = settingOf(patched ? *patched : usual, playground, draft.finder());
    for (const auto& field : setting) {
        if (std::ranges::count(given, field) == 0) fields.push_back(field);
    }
    line = lineOf(fields);
}

}  // namespace errant::tools
