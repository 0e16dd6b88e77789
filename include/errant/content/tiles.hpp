#pragma once

#include <errant/playground/sprite_component.hpp>

namespace errant {

// In a map, the cells of a template that has one of these merge into a few large sprites. Each
// gives its sprite a look to fit the shape that it has when the component is installed.

/// Makes its sprite a `Solid` wall, of the sprite's shape and height.
class WallTile : public Responsibility<WallTile, SpriteComponent> {
public:
    struct Style {
        Color color = WallStyle().color;
        /// These two are as in `WallStyle`.
        Color cap = Color::clear();
        double blockLength = 0;
        /// Of its top, as in `LookGround`.
        GroundPattern pattern = GroundPattern::plain;
        Color accent = Color::clear();
    };

    WallTile() = default;
    explicit WallTile(const Style& style) : style_(style) {}

    [[nodiscard]] const Style& style() const { return style_; }
    void setStyle(const Style& style);
    /// Draws `outline` in place of the shape, without the sides that meet other walls, which are
    /// as in `WallStyle`.
    void setOutline(const ConvexPolygon& outline, std::uint64_t hiddenSides);

    void installed() override;
    void describe(Fields& fields) override;

private:
    void dress() const;

    Style style_;
    std::optional<ConvexPolygon> outline_;
    std::uint64_t hiddenSides_ = 0;
};

/// Makes its sprite a patch of ground, which is walked over unless it is also `Solid`.
class GroundTile : public Responsibility<GroundTile, SpriteComponent> {
public:
    GroundTile() = default;
    /// Its shape and place are not used.
    explicit GroundTile(LookGround style) : style_(std::move(style)) {}

    [[nodiscard]] const LookGround& style() const { return style_; }
    void setStyle(const LookGround& style);

    void installed() override;
    void describe(Fields& fields) override { style_.describePaint(fields); }

private:
    LookGround style_;
};

}  // namespace errant
