#pragma once

#include <stdexcept>
#include <string>

namespace errant {

/// What Errant throws for bad input or misuse. The message names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The message of the exception being handled, whatever its type. Call it inside `catch`.
std::string currentErrorMessage();

/// Returns what `action` does. Whatever it throws comes out as an `Error` of "context: cause".
template <class Action>
auto inContext(const std::string& context, const Action& action) {
    try {
        return action();
    } catch (...) {
        throw Error(context + ": " + currentErrorMessage());
    }
}

}  // namespace errant
