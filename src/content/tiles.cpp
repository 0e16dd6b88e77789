#include <errant/content/tiles.hpp>
#include <errant/playground/components.hpp>

namespace errant {

void WallTile::setStyle(const Style& style) {
    style_ = style;
    if (isInstalled()) dress();
}

void WallTile::setOutline(const ConvexPolygon& outline, std::uint64_t hiddenSides) {
    outline_ = outline;
    hiddenSides_ = hiddenSides;
    if (isInstalled()) dress();
}

void WallTile::installed() {
    dress();
    agency().ensure<Solid>();
}

void WallTile::dress() const {
    Sprite& body = sprite();
    const ConvexPolygon& shape = body.shape();
    const double top = body.height();
    std::vector<LookPart> parts{LookShadow{.shape = shape, .top = top},
                                LookWall{.shape = outline_.value_or(shape),
                                         .top = top,
                                         .color = style_.color,
                                         .cap = style_.cap,
                                         .blockLength = style_.blockLength,
                                         .hiddenSides = hiddenSides_}};
    if (style_.pattern != GroundPattern::plain) {
        parts.emplace_back(LookGround{.shape = shape,
                                      .height = top,
                                      .color = style_.cap.a > 0 ? style_.cap : style_.color,
                                      .pattern = style_.pattern,
                                      .accent = style_.accent});
    }
    body.setLook(Look(std::move(parts)));
}

void WallTile::describe(Fields& fields) {
    fields("color", style_.color);
    fields("cap", style_.cap);
    fields("blockLength", style_.blockLength, distanceRange);
    fields("pattern", style_.pattern);
    fields("accent", style_.accent);
    fields.internal("outline", outline_);
    fields.internal("hiddenSides", hiddenSides_);
}

void GroundTile::setStyle(const LookGround& style) {
    style_ = style;
    if (isInstalled()) installed();
}

void GroundTile::installed() {
    Sprite& body = sprite();
    LookGround ground = style_;
    ground.shape = body.shape();
    ground.at = {};
    ground.height = 0;
    body.setLook({ground});
    body.setCastsShadow(false);
    // Low enough for anything to fly over, and high enough to stop a walker if it is solid.
    body.setHeight(0.05);
}

}  // namespace errant
