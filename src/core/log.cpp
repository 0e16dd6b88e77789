#include "core/printable.hpp"

#include <errant/core/log.hpp>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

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

void setLogLevel(LogLevel level) { logger().set_level(toSpdlog(level)); }

void logMessage(LogLevel level, std::string_view message) {
    if (logger().should_log(toSpdlog(level))) logger().log(toSpdlog(level), printable(message));
}

}  // namespace errant
