#pragma once

#include <errant/playground/playground.hpp>

namespace errant {

// These write content, in one step, having checked it along with the playground's own. The Id is
// the name of the file without ".json". They throw, and write nothing, if that Id is taken or the
// file is any but one that the same function wrote. They return, in words, what content cannot say
// and so is left out.

/// The playground's sprites as they now are, as a map that the game then starts in. Where the
/// content has no manifest it adds one, with this title.
std::vector<std::string> saveMap(Playground& playground, const std::string& path,
                                 const std::string& title);

/// A template that is based on the sprite's own, and has what is different about the sprite.
std::vector<std::string> saveTemplate(Sprite& sprite, const std::string& path);

}  // namespace errant
