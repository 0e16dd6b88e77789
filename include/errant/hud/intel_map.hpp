#pragma once

#include <errant/regions/minimap.hpp>

namespace errant {

/// A minimap that marks the places which the hero knows of, and where its quests lead next.
class IntelMap : public Minimap {
public:
    using Minimap::Minimap;

protected:
    void drawOver(const Canvas& chart) const override;
};

}  // namespace errant
