#include "app/options.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <filesystem>
#include <span>

namespace errant {
namespace {

// CLI11 would read "010" as 8, and "-1" as the largest unsigned number.
template <class Number>
std::optional<Number> parseDecimal(std::string_view text, Number least, Number most) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < least || number > most)
        return std::nullopt;
    return number;
}

template <class Number>
void addCount(CLI::App& app, const std::string& name, std::optional<Number>& count,
              const std::string& help, Number most = std::numeric_limits<Number>::max()) {
    const auto read = [&count, name, most](const std::string& text) {
        count = parseDecimal<Number>(text, 0, most);
        if (!count)
            throw CLI::ValidationError(
                name, "\"" + text + "\" is not a whole number from 0 to " + std::to_string(most));
    };
    app.add_option_function<std::string>(name, read, help)->type_name("N");
}

void addFile(CLI::App& app, const std::string& name, std::string& path, const std::string& help) {
    app.add_option(name, path, help)->type_name("FILE")->check([](const std::string& text) {
        return text.empty() ? "the file name is empty" : "";
    });
}

Vec2 parseSize(const std::string& text) {
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const std::optional<int> width = parseDecimal(text.substr(0, cross), 16, 8192);
    const std::optional<int> height =
        parseDecimal(text.substr(std::min(cross + 1, text.size())), 16, 8192);
    if (!width || !height) {
        throw CLI::ValidationError(
            "--size", "\"" + text + "\" is not a size such as 1280x720, each side from 16 to 8192");
    }
    return {1.0 * *width, 1.0 * *height};
}

LogLevel parseLogLevel(const std::string& text) {
    const std::map<std::string, LogLevel> levels{
        {"trace", LogLevel::trace}, {"debug", LogLevel::debug},  {"info", LogLevel::info},
        {"warn", LogLevel::warn},   {"warning", LogLevel::warn}, {"error", LogLevel::error},
        {"err", LogLevel::error},   {"critical", LogLevel::off}, {"off", LogLevel::off}};
    const auto found = levels.find(CLI::detail::to_lower(text));
    if (found == levels.end()) {
        throw CLI::ValidationError(
            "--log-level", "\"" + text + "\" is not trace, debug, info, warn, error or off");
    }
    return found->second;
}

// One would overwrite the other. Only saving over the save that was loaded is meant.
void requireDistinctFiles(const Options& options) {
    const std::array<std::pair<std::string, std::string>, 7> files{
        {{"--load", options.load},
         {"--save", options.save},
         {"--replay", options.replay},
         {"--record", options.record},
         {"--dump", options.dump},
         {"--screenshot", options.screenshot},
         {"--wav", options.wav}}};
    std::error_code ignored;
    const auto resolved = [&](const std::string& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path), ignored);
    };
    for (std::size_t later = 2; later < files.size(); ++later) {
        const auto& [option, path] = files.at(later);
        if (path.empty() || std::filesystem::is_other(path, ignored)) continue;
        for (const auto& [earlier, earlierPath] : std::span(files).first(later)) {
            if (!earlierPath.empty() && resolved(earlierPath) == resolved(path))
                throw CLI::ValidationError(option, "it names the same file as " + earlier);
        }
    }
}

}  // namespace

std::variant<Options, int> parseOptions(const std::string& title, bool takesFolder, int argc,
                                        const char* const* argv) {
    Options options;
    CLI::App app(title + ", made with Errant");
    app.set_version_flag("--version", title + ", Errant " ERRANT_VERSION);
    if (takesFolder) app.add_option("DIR", options.folder, "The game's content")->required();
    addCount(app, "--seed", options.seed, "The world's seed; else random, and logged");
    app.add_flag("--headless", options.headless,
                 "Open no window or audio device, and run as fast as possible");
    addCount(app, "--ticks", options.ticks,
             "Stop after N ticks, and print the tick, the count of morphs and the hash");
    app.add_flag("--autoplay", options.autoplay, "Let a mission play the hero");
    addFile(app, "--save", options.save, "On exit, save the game");
    addFile(app, "--load", options.load, "Start from a save");
    app.add_flag("--continue", options.resume, "Start from the autosave")->excludes("--load");
    addFile(app, "--record", options.record, "Write a recording");
    addFile(app, "--replay", options.replay, "Play a recording; with --headless, to its end");
    addCount(app, "--seek", options.seek, "Start the replay after tick N");
    app.get_option("--replay")->excludes("--load")->excludes("--continue");
    app.get_option("--seek")->needs("--replay");
    app.add_flag("--verify-saves", options.verifySaves,
                 "Run a saved and reloaded twin alongside, and name the first field that differs");
    addCount(app, "--verify-every", options.verifyEvery,
             "Compare with the twins only after every Nth tick, which is quicker");
    app.get_option("--verify-every")->needs("--verify-saves");
    app.add_flag("--tools", options.tools,
                 "Start paused, with the live tools open, as F12 opens them");
    addFile(app, "--dump", options.dump, "On exit, write the whole state as JSON");
    addFile(app, "--screenshot", options.screenshot,
            "On exit, write the last frame as a PNG; needs a display");
    addFile(app, "--wav", options.wav, "Write the run's sound; needs no audio device");
    app.add_flag("--mute", options.mute, "Open no audio device");
    addCount(app, "--volume", options.volume, "The volume of all sound, from 0 to 100", 100);
    addCount(app, "--music-volume", options.musicVolume, "That of the music", 100);
    addCount(app, "--effects-volume", options.effectsVolume, "That of the rest", 100);
    app.add_option("--mods", options.mods, "A folder of more content; it repeats, in order")
        ->type_name("DIR")
        ->allow_extra_args(false);
    app.add_option("--plugin", options.plugins,
                   "Native code that defines more components; it repeats")
        ->type_name("FILE")
        ->allow_extra_args(false);
    app.add_option("--map", options.map,
                   "Start a new game in this map of the content, and not as the game would")
        ->type_name("ID")
        ->excludes("--load")
        ->excludes("--replay")
        ->excludes("--continue");
    app.add_option("--language", options.language, "The language of the content's text, such as fr")
        ->type_name("CODE");
    app.add_flag("--check", options.check, "Report every fault in the content and mods, and exit");
    app.add_flag("--schema", options.schema,
                 "Print the JSON Schema of this game's content, and exit");
    app.add_option_function<std::string>(
           "--size", [&](const std::string& text) { options.size = parseSize(text); },
           "The size of the window; 1280x720 by default")
        ->type_name("WxH");
    app.add_option_function<std::string>(
           "--log-level", [&](const std::string& text) { options.logLevel = parseLogLevel(text); },
           "trace, debug, info (the default), warn, error or off")
        ->type_name("LEVEL");
    try {
        if (argc > 0) app.parse(argc, argv);
        requireDistinctFiles(options);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return options;
}

}  // namespace errant
