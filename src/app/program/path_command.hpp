#pragma once

#include <errant/content/content.hpp>

namespace errant {

struct PathRequest {
    /// A `.map`, an `.obst`, or a file or folder of content.
    std::string map;
    std::string queries;
    double radius = 0;
    std::string svg;
    /// For content: the template to spawn, if it is not the manifest's map or the only one.
    std::string id;
    /// For content: more of it, which may patch `map`.
    std::vector<std::string> mods;
};

/// `errant path`. Returns a line for each query.
std::string findPaths(const PathRequest& request, const TypeRegistry& types);

}  // namespace errant
