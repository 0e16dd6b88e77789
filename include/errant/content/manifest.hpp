#pragma once

#include <errant/agency/component.hpp>
#include <errant/core/template_id.hpp>
#include <errant/graphics/scene.hpp>
#include <errant/playground/preparation.hpp>

#include <optional>

namespace errant {

/// What makes a folder of content a whole game.
struct Manifest {
    std::string title = "Untitled";
    /// With one, even an empty one, `errant play` opens on a title screen.
    std::optional<std::string> subtitle;
    /// What a new game spawns, at the origin.
    TemplateId map;
    /// The player's, unless `--language` gives another.
    std::string language = "en";
    double zoom = 40;
    Color groundColor = Color::hex(0x22382f);
    Sunlight sunlight;
    /// Components for the playground, such as a time mode. They are installed after the map is
    /// spawned.
    std::vector<std::unique_ptr<Component>> rules;
    /// False for a game that ships without the live tools.
    bool hasTools = true;

    void describe(Fields& fields);
};

/// Rules that a map, or any template, gives the playground when it is spawned, as a manifest does.
class MapRules : public Responsibility<MapRules, Preparation> {
public:
    void describe(Fields& fields) override;

private:
    void prepare() override;

    std::vector<std::unique_ptr<Component>> rules_;
};

}  // namespace errant
