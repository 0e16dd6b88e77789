#include <errant/content/manifest.hpp>
#include <errant/playground/playground.hpp>

namespace errant {
namespace {

void describeRules(Fields& fields, std::vector<std::unique_ptr<Component>>& rules) {
    fields("rules", rules);
    for (const std::unique_ptr<Component>& rule : rules) {
        fields.require(rule != nullptr && !detail::isKindOf<SpriteComponent>(*rule),
                       "a rule must be a component for a playground, and not one for a sprite");
    }
}

}  // namespace

void Manifest::describe(Fields& fields) {
    fields("title", title);
    fields("subtitle", subtitle);
    if (ContainedId id(map.text()); fields("map", id)) map = id.text();
    fields("language", language);
    fields("zoom", zoom, {.least = 0.01, .most = 1000});
    fields("groundColor", groundColor);
    fields("sunlight", sunlight);
    describeRules(fields, rules);
    fields("tools", hasTools);
    fields.require(!map.empty(), R"(a Manifest needs a "map" to start in)");
    fields.require(!title.empty() && title.size() <= 60, "a title has 1 to 60 bytes");
}

void MapRules::describe(Fields& fields) { describeRules(fields, rules_); }

void MapRules::prepare() {
    for (std::unique_ptr<Component>& rule : rules_) playground().agency().adopt(std::move(rule));
}

}  // namespace errant
