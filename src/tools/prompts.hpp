#pragma once

#include "tools/workshop.hpp"

namespace errant::tools {

/// Asks for a path, starting from `suggestion`. What `use` throws is shown in place.
void askForFile(Workshop& workshop, const std::string& title, const std::string& suggestion,
                std::function<void(const std::string& path)> use);
/// These two ask where, save, and tell how it went.
void askToSaveMap(Workshop& workshop, std::function<void()> then = {});
void askToSaveTemplate(Workshop& workshop, const Sprite& sprite);

}  // namespace errant::tools
