#include "core/printable.hpp"

#include <errant/core/log.hpp>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <utf8.h>

#include <array>

namespace errant {
namespace {

spdlog::logger& logger() {
    // Never destroyed, so that destructors of static objects can log.
    static spdlog::logger& instance = *[] {
        auto* made =
            new spdlog::logger("errant", std::make_shared<spdlog::sinks::stderr_color_sink_mt>());
        made->set_pattern("%H:%M:%S.%e %^%l%$: %v");
        return made;
    }();
    return instance;
}

spdlog::level::level_enum toSpdlog(LogLevel level) {
    using namespace spdlog::level;
    constexpr std::array levels{trace, debug, info, warn, err, off};
    return levels.at(static_cast<std::size_t>(level));
}

}  // namespace

std::string printable(std::string_view message) {
    std::string line;
    for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(std::string(message)))) {
        if (letter < 0x20 || (letter >= 0x7f && letter < 0xa0)) {
            line += fmt::format("\\x{:02x}", static_cast<std::uint32_t>(letter));
        } else {
            utf8::append(letter, line);
        }
    }
    return line;
}

void setLogLevel(LogLevel level) { logger().set_level(toSpdlog(level)); }

void logMessage(LogLevel level, std::string_view message) {
    if (logger().should_log(toSpdlog(level))) logger().log(toSpdlog(level), printable(message));
}

}  // namespace errant
