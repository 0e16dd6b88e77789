// The `errant` program.

#include "app/console.hpp"
#include "app/plugins.hpp"
#include "app/program/path_command.hpp"
#include "app/program/reference.hpp"
#include "app/program/starter.hpp"

#include <errant/app/menus.hpp>
#include <errant/app/plain_interface.hpp>
#include <errant/core/log.hpp>
#include <errant/navigation/nav_chart.hpp>
#include <errant/regions/minimap.hpp>
#include <errant/regions/region_map.hpp>
#include <errant/stamp.hpp>
#include <errant/widgets/layout.hpp>

#include <CLI/CLI.hpp>

#include <csignal>
#include <filesystem>

using namespace errant;

namespace {

struct Request {
    std::vector<std::string> folders;
    std::vector<std::string> mods;
    std::vector<std::string> plugins;
    /// The folder of `new`, or the id of `show`.
    std::string subject;

    [[nodiscard]] TypeRegistry types() const {
        TypeRegistry types = standardTypes();
        for (const std::string& path : plugins) loadPlugin(path, types);
        return types;
    }
    [[nodiscard]] std::shared_ptr<const Content> content(const TypeRegistry& types) const {
        std::vector<ContentFolder> all;
        for (const auto* paths : {&folders, &mods}) {
            for (const std::string& path : *paths) all.push_back({path});
        }
        return Content::load(all, types);
    }
};

MenuOptions menusOfManifest(const Playground& playground) {
    const auto* content = dynamic_cast<const Content*>(playground.content().get());
    const std::optional<Manifest> manifest =
        content != nullptr ? content->manifest() : std::nullopt;
    if (!manifest || !manifest->subtitle) return {.hasTitleScreen = false};
    return {.subtitle = *manifest->subtitle};
}

// `arguments` are "play", and then the folder among the options of any game.
int play(std::span<char*> arguments) {
    Game game = Game::ofContent();
    game.setAutosave(60s);
    game.setInterface([&game](World& world, Playground& playground) {
        addPlainInterface(game, world, playground);
        if (std::ranges::any_of(playground.submorphs(), [](const Morph* each) {
                return detail::isKindOf<RegionMap>(*each);
            }))
            world.add<Pinned>(Vec2{1, 0}).add<Minimap>(playground);
        addMenus(game, world, playground, menusOfManifest(playground));
    });
    std::vector<const char*> passed(arguments.begin(), arguments.end());
    passed.front() = "errant play";
    return game.run(static_cast<int>(passed.size()), passed.data());
}

int serve(int argc, char** argv) {
    Request request;
    CLI::App app("Makes, plays and checks games and mods for Errant", "errant");
    app.set_version_flag("--version", "Errant " ERRANT_STAMP);
    app.require_subcommand(1);
    const auto add = [&](const char* name, const char* help) {
        CLI::App* command = app.add_subcommand(name, help);
        command
            ->add_option("--plugin", request.plugins,
                         "Native code that defines more components; it repeats")
            ->type_name("FILE")
            ->allow_extra_args(false);
        return command;
    };
    const auto addMods = [&](CLI::App* command) {
        return command
            ->add_option("--mods", request.mods, "A folder of content; it repeats, in order")
            ->type_name("DIR")
            ->allow_extra_args(false);
    };
    CLI::App* create = app.add_subcommand("new", "Write a starter game");
    create->add_option("DIR", request.subject, "A folder that is new or empty")->required();
    app.add_subcommand("play", "Run a game that is made of content alone");
    CLI::App* check = add("check", "Report every fault in some content");
    check->add_option("DIR", request.folders, "Folders of content, in order")->required();
    addMods(check);
    CLI::App* show = add("show", "Print a template with its bases and patches applied");
    show->add_option("ID", request.subject, "The template")->required();
    addMods(show)->required();
    add("schema", "Print the JSON Schema of content, for editors");
    CLI::App* reference = add("reference", "Print all that content can say, as Markdown");
    PathRequest paths;
    CLI::App* path = add("path", "Find the way for each query on a map");
    path->add_option("MAP", paths.map, "A .map, an .obst, or a file or folder of content")
        ->required();
    path->add_option("QUERIES", paths.queries, "A line for each: sx sy gx gy")->required();
    path->add_option("--radius", paths.radius, "Of the agent, in metres; 0 by default")
        ->type_name("R");
    path->add_option("--svg", paths.svg, "Draw the mesh and the paths")->type_name("FILE");
    path->add_option("--id", paths.id, "Which map of the content")->type_name("ID");
    addMods(path);
    try {
        app.parse(argc, argv);
        if (!(paths.radius >= 0 && paths.radius <= NavChart::maxRadius))
            throw CLI::ValidationError("--radius", "it must be from 0 to 100");
        std::error_code ignored;
        if (std::filesystem::equivalent(paths.svg, paths.map, ignored) ||
            std::filesystem::equivalent(paths.svg, paths.queries, ignored))
            throw CLI::ValidationError("--svg", "it names one of the files that are read");
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    if (create->parsed()) {
        printResult(writeStarter(request.subject));
        return 0;
    }
    const TypeRegistry types = request.types();
    if (check->parsed()) {
        finishCheck(request.content(types), types);
    } else if (path->parsed()) {
        paths.mods = request.mods;
        printResult(findPaths(paths, types));
    } else if (reference->parsed()) {
        printResult(contentReference(types));
    } else {
        printResult(show->parsed() ? request.content(types)->show(request.subject)
                                   : contentSchema(types));
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    return reportingErrors([&] {
        const std::span arguments(argv, static_cast<std::size_t>(argc));
        return argc > 1 && std::string_view(argv[1]) == "play" ? play(arguments.subspan(1))
                                                               : serve(argc, argv);
    });
}
