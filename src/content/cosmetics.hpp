#pragma once

#include "content/library.hpp"

namespace errant::content {

/// Takes what cannot affect play out of templates' components, such as their sounds. The templates
/// keep that, so it costs a sprite nothing, changes no hash, and reloads for the living too.
class CosmeticsSorter {
public:
    explicit CosmeticsSorter(Library& library) : library_(library) {}

    /// Gives `own` the cosmetic part of a component's value, and returns the part that is to be
    /// installed; or null.
    const Node* sort(Template& own, const Word& word, const Node& value, bool isLenient);

private:
    struct Parts {
        const Component* kept = nullptr;
        const Node* installed = nullptr;
    };

    Parts split(const Template& own, const Word& word, const Node& value, bool isLenient);

    Library& library_;
    /// What many templates inherit is sorted once.
    std::map<std::tuple<const Node*, const Node*, bool>, Parts> known_;
};

/// Finds the templates that speak for the whole game, once all are compiled.
void gatherGameWide(Library& library);

}  // namespace errant::content
