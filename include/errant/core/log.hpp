#pragma once

#include <cstdint>
#include <string_view>

namespace errant {

enum class LogLevel : std::uint8_t { trace, debug, info, warn, error, off };

/// Messages below `level` are dropped, in the whole process. The default is `info`.
void setLogLevel(LogLevel level);

/// Writes one line to standard error. Control characters in `message` are shown escaped.
void logMessage(LogLevel level, std::string_view message);

inline void logDebug(std::string_view message) { logMessage(LogLevel::debug, message); }
inline void logInfo(std::string_view message) { logMessage(LogLevel::info, message); }
inline void logWarning(std::string_view message) { logMessage(LogLevel::warn, message); }
inline void logError(std::string_view message) { logMessage(LogLevel::error, message); }

}  // namespace errant
