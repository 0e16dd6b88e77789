#include "graphics/canvas_internals.hpp"

#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/graphics/look_parts.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

constexpr FieldRange lookLengths{.least = 0, .most = 1e4};
constexpr FieldRange lookOffsets{.least = -1e4, .most = 1e4};
constexpr FieldRange lookShares{.least = 0, .most = 1};

}  // namespace

void PartMotion::describe(Fields& fields) {
    fields("sway", sway, lookOffsets);
    fields("flap", flap, lookOffsets);
    fields("bob", bob, lookOffsets);
    fields("swing", swing, lookOffsets);
    fields("rate", rate, lookOffsets);
}

void LookSlice::describe(Fields& fields) {
    fields("shape", shape);
    fields("at", at);
    fields("height", height);
    fields("color", color);
    fields("roundness", roundness, lookShares);
    fields("motion", motion);
    fields("fades", fades);
}

void LookWall::describe(Fields& fields) {
    fields("shape", shape);
    fields("at", at);
    fields("bottom", bottom);
    fields("top", top);
    fields("color", color);
    fields("cap", cap);
    fields("taper", taper);
    fields("blockLength", blockLength, lookLengths);
    fields("motion", motion);
    fields("fades", fades);
    if (fields.listsAll() || hiddenSides != 0) fields.internal("hiddenSides", hiddenSides);
}

void LookShadow::describe(Fields& fields) {
    fields("shape", shape);
    fields("at", at);
    fields("bottom", bottom);
    fields("top", top);
    fields("taper", taper);
    fields("motion", motion);
}

void LookGlow::describe(Fields& fields) {
    fields("at", at);
    fields("height", height);
    fields("radius", radius, lookLengths);
    fields("color", color);
    fields("flicker", flicker, lookShares);
}

void LookGround::describe(Fields& fields) {
    fields("shape", shape);
    fields("at", at);
    fields("height", height, lookLengths);
    describePaint(fields);
}

void LookGround::describePaint(Fields& fields) {
    fields("color", color);
    fields("pattern", pattern);
    fields("accent", accent);
    fields("feather", feather, lookLengths);
    fields("layer", layer);
}

void SheetClip::describe(Fields& fields) {
    fields("name", name);
    fields("first", first);
    fields("count", count);
    fields("rate", rate);
    fields("loops", loops);
}

Rect LookSheet::frame(std::int64_t index) const {
    const int across = frameWidth != 0 ? frameWidth : image.width();
    const int down = frameHeight != 0 ? frameHeight : image.height();
    const std::int64_t columns = across > 0 ? image.width() / across : 0;
    const std::int64_t rows = down > 0 ? image.height() / down : 0;
    if (index < 0 || index >= columns * rows) {
        throw Error(fmt::format("a sheet of {} x {} pixels has no frame {} of {} x {}",
                                image.width(), image.height(), index, across, down));
    }
    const std::int64_t row = index / columns;
    return Rect::sized(
        {static_cast<double>(index % columns * across), static_cast<double>(row * down)},
        {1.0 * across, 1.0 * down});
}

void LookSheet::describe(Fields& fields) {
    fields.require(fields("image", image), R"(a sheet needs an "image")");
    fields("frameWidth", frameWidth);
    fields("frameHeight", frameHeight);
    fields.require(
        std::max(frameWidth != 0 ? frameWidth : image.width(),
                 frameHeight != 0 ? frameHeight : image.height()) <= largestFrame,
        R"(a frame is at most 4000 pixels a side: give a "frameWidth" and a "frameHeight")");
    fields("clips", clips);
    fields("width", width, lookLengths);
    fields("at", at);
    fields("height", height);
    fields("upright", upright);
    fields("pixelated", pixelated);
    fields("palette", palette);
}

}  // namespace errant
