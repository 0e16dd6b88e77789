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

}  // namespace errant
