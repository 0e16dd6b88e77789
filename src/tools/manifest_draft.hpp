#pragma once

#include "tools/content_draft.hpp"

namespace errant::tools {

/// What a saved map says of the game as a whole: that it starts there, with the playground's
/// ground, sunlight and rules. Where the content has a manifest, it is a patch of what differs.
struct ManifestDraft {
    ManifestDraft(Playground& playground, ContentDraft& draft, const std::string& title);

    /// A template. It is empty if another file has the last word on the manifest.
    std::string line;
    std::vector<std::string> leftOut;
};

}  // namespace errant::tools
