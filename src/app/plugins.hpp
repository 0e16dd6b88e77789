#pragma once

#include <errant/core/types.hpp>

namespace errant {

/// Runs a plug-in's code, which stays loaded. Throws, naming the file and the cause; one that was
/// built for another Errant is refused before any of it runs.
void loadPlugin(const std::string& path, TypeRegistry& types);

}  // namespace errant
