#pragma once

#include <errant/graphics/text.hpp>
#include <errant/morphic/morph.hpp>

namespace errant {

struct LayoutStyle {
    double gap = 6;
    double padding = 0;
    /// Across the direction of the layout.
    Alignment alignment = Alignment::start;
    Color background = Color::clear();
    double cornerRadius = 8;

    void describe(Fields& fields);
};

/// Sets its visible submorphs side by side, and takes the size that they need.
class LineLayout : public Morph {
public:
    void layOut() override;
    void drawOn(Canvas& canvas) const override;
    /// With no background, the pointer passes through the gaps.
    [[nodiscard]] bool containsPoint(Vec2 local) const override;
    void describe(Fields& fields) override;

protected:
    LineLayout(bool vertical, const LayoutStyle& style) : vertical_(vertical), style_(style) {}

private:
    bool vertical_;
    LayoutStyle style_;
};

class RowLayout : public LineLayout {
public:
    explicit RowLayout(const LayoutStyle& style = {}) : LineLayout(false, style) {}
};

class ColumnLayout : public LineLayout {
public:
    explicit ColumnLayout(const LayoutStyle& style = {}) : LineLayout(true, style) {}
};

/// Holds its submorphs at a corner, an edge or the middle of its owner, whatever that one's size.
class Pinned : public Morph {
public:
    /// `anchor` is from (0, 0), the top left, to (1, 1), the bottom right.
    explicit Pinned(Vec2 anchor = {}, double margin = 16) : anchor_(anchor), margin_(margin) {}

    void layOut() override;
    void describe(Fields& fields) override;

protected:
    void ownerResized() override { requestLayout(); }

private:
    Vec2 anchor_;
    double margin_;
};

}  // namespace errant
