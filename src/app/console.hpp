#pragma once

#include <errant/content/content.hpp>

#include <functional>

namespace errant {

/// To standard output. Throws if it cannot be written.
void printResult(std::string_view text);
/// Throws the faults that only a trial finds, or else prints that there are none.
void finishCheck(const std::shared_ptr<const Content>& content, const TypeRegistry& types);
/// To standard error, a line each and with no prefix, so that an editor can jump to them.
void printFaults(const ContentError& error);

/// Returns the exit status of `program`, or reports what it throws and returns 1.
int reportingErrors(const std::function<int()>& program);

}  // namespace errant
