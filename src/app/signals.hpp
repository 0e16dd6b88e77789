#pragma once

#include <array>
#include <csignal>

namespace errant {

/// While it exists, Ctrl+C and the like ask the game to stop, so that it writes what it was told
/// to; a second one ends it at once. A closed pipe or a file size limit gives an error, not a
/// signal.
class SignalGuard {
public:
    SignalGuard();
    SignalGuard(const SignalGuard&) = delete;
    SignalGuard& operator=(const SignalGuard&) = delete;
    ~SignalGuard();

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ};
    std::array<struct sigaction, signals.size()> before_{};
};

bool stopWasAsked();

}  // namespace errant
