#include "app/console.hpp"

#include "regions/map_trial.hpp"

#include <errant/core/log.hpp>

#include <fmt/core.h>

namespace errant {

void printResult(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw Error("cannot write to standard output");
}

void finishCheck(const std::shared_ptr<const Content>& content, const TypeRegistry& types) {
    tryMaps(content, types);
    const std::size_t count = content->ids().size();
    printResult(fmt::format("{} template{}, no faults\n", count, count == 1 ? "" : "s"));
}

void printFaults(const ContentError& error) {
    static_cast<void>(std::fputs((std::string(error.what()) + "\n").c_str(), stderr));
}

int reportingErrors(const std::function<int()>& program) {
    try {
        return program();
    } catch (const ContentError& error) {
        printFaults(error);
    } catch (...) {
        logError(currentErrorMessage());
    }
    return 1;
}

}  // namespace errant
