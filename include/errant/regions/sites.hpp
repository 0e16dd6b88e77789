#pragma once

#include <errant/core/template_id.hpp>
#include <errant/playground/preparation.hpp>

#include <array>
#include <vector>

namespace errant {

/// Gives a `RegionMap` places that are sure to be there, once each, from the start: an inn, a lair,
/// a way down. Each is laid on ground that no feature has claimed, which is cleared for it. The
/// levels that its portals lead to are made too. In content each is a "Site".
class Sites : public Responsibility<Sites, Preparation> {
public:
    struct Site {
        /// A template or a map, with its origin at its middle.
        ContainedId spawn{};
        /// The least and the most, from the map's entrance. It lies farther if there is no room.
        std::array<double, 2> distance{50, 200};
        /// It is all within this distance of its origin.
        double radius = 8;

        void describe(Fields& fields);
    };

    explicit Sites(std::vector<Site> sites = {}) : sites_(std::move(sites)) {}

    void describe(Fields& fields) override;

private:
    void prepare() override;

    std::vector<Site> sites_;
};

}  // namespace errant
