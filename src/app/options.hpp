#pragma once

#include <errant/core/log.hpp>
#include <errant/core/time.hpp>
#include <errant/geometry/vec2.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace errant {

/// What the command line of a game asks for. An empty path means none.
struct Options {
    std::optional<std::uint64_t> seed;
    std::optional<Tick> ticks;
    bool headless = false;
    bool mute = false;
    bool autoplay = false;
    bool verifySaves = false;
    bool resume = false;
    bool tools = false;
    bool check = false;
    bool schema = false;
    /// False for a player's run whose caller feeds it events and ticks, in place of a window.
    bool opensWindow = true;
    /// That of a game which is only content.
    std::string folder;
    std::vector<std::string> mods;
    std::vector<std::string> plugins;
    std::string map;
    std::string language;
    std::optional<Tick> seek;
    std::optional<Tick> verifyEvery;
    std::string load;
    std::string replay;
    std::string save;
    std::string record;
    std::string dump;
    std::string screenshot;
    std::string wav;
    /// In per cent.
    std::optional<int> volume;
    std::optional<int> musicVolume;
    std::optional<int> effectsVolume;
    Vec2 size{1280, 720};
    LogLevel logLevel = LogLevel::info;
};

/// Or else the exit status, having printed the help, the version or what is wrong.
std::variant<Options, int> parseOptions(const std::string& title, bool takesFolder, int argc,
                                        const char* const* argv);

}  // namespace errant
