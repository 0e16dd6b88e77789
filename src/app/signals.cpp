#include "app/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <ctime>

namespace errant {
namespace {

// When a stop was first asked for; 0 if it was not.
std::atomic<std::time_t> askedAt = 0;

extern "C" void askToStop(int /*signal*/) {
    // `timeout` and terminals may send the same request twice in a moment.
    const std::time_t now = std::time(nullptr);
    if (askedAt == 0) askedAt = now;
    if (now - askedAt > 1) ::_exit(1);
}

}  // namespace

SignalGuard::SignalGuard() {
    askedAt = 0;
    for (std::size_t i = 0; i < signals.size(); ++i) {
        ::sigaction(signals.at(i), nullptr, &before_.at(i));
        if (before_.at(i).sa_handler != SIG_DFL) continue;  // The program, or nohup, has decided.
        struct sigaction action{};
        action.sa_handler =
            signals.at(i) == SIGPIPE || signals.at(i) == SIGXFSZ ? SIG_IGN : askToStop;
        action.sa_flags = SA_RESTART;
        ::sigaction(signals.at(i), &action, nullptr);
    }
}

SignalGuard::~SignalGuard() {
    for (std::size_t i = 0; i < signals.size(); ++i)
        ::sigaction(signals.at(i), &before_.at(i), nullptr);
}

bool stopWasAsked() { return askedAt != 0; }

}  // namespace errant
