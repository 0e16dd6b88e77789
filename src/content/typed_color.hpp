#pragma once

#include <errant/core/fields.hpp>
#include <errant/graphics/color.hpp>

namespace errant::content {

/// A colour in content, worked out from another.
struct TypedColor {
    Color result;

    void describe(Fields& fields) {
        Color other;
        double share = 0.5;
        double factor = 1;
        double opacity = 1;
        fields.require(fields("color", result),
                       R"(a colour that is an object needs a "color" to start from)");
        const bool mixes = fields("mix", other);
        fields.require(!fields("share", share, {.least = 0, .most = 1}) || mixes,
                       R"("share" goes with "mix")");
        if (mixes) result = result.mixed(other, share);
        if (fields("brightness", factor, {.least = 0, .most = 255}))
            result = result.brightened(factor);
        if (fields("alpha", opacity, {.least = 0, .most = 1})) result = result.withAlpha(opacity);
    }
};

}  // namespace errant::content
