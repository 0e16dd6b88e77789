#pragma once

#include "tools/workshop.hpp"

#include <errant/widgets/button.hpp>
#include <errant/widgets/panel.hpp>

namespace errant::tools {

// What several of the tools are made of.

inline constexpr double toolTextSize = 13;
inline constexpr double toolRowHeight = 30;
inline constexpr Color haloColor = Color::hex(0x7fd4ff);
inline constexpr Color barColor = Color::hex(0x16202c);

/// A small button, whose action is attempted.
class ToolButton : public Button {
public:
    ToolButton(Workshop& workshop, std::string text, std::function<void()> action);

    /// It is lit while its mode is on.
    void setLit(bool isLit) { isLit_ = isLit; }
    void drawOn(Canvas& canvas) const override;

private:
    bool isLit_ = false;
};

class ToolPanel : public Panel, public Refreshed {
public:
    ToolPanel(Workshop& workshop, const std::string& name) : Panel(name), workshop_(workshop) {
        setName(name);
    }

protected:
    [[nodiscard]] Workshop& workshop() const { return workshop_; }

private:
    Workshop& workshop_;
};

/// The nearest point at which a morph may be.
inline Vec2 keptInRange(Vec2 point) { return Rect::around({}, maxCoordinate).nearestTo(point); }
/// Gives a morph that area of its owner, or none of it if that is inside out.
void fit(Morph& morph, const Rect& area);
/// Sets them side by side from `corner`, and returns where the next would go.
Vec2 lineUp(std::initializer_list<Morph*> morphs, Vec2 corner);
/// A closed outline, in lines that are `points` wide on screen.
void drawOutline(const Canvas& canvas, std::span<const Vec2> corners, double points, Color color);
/// Says, in an empty area, what would be there.
void drawHint(const Canvas& canvas, const Rect& area, std::string_view text);
/// Text on a dark pill, whose top middle is at `point`.
void drawTag(const Canvas& canvas, Vec2 point, std::string_view text, Color color,
             double wrapWidth = 0);

/// Offers the templates that make walls, or biomes, and last the plain one, whose id is empty.
void offerTemplates(Workshop& workshop, Brush::Kind kind,
                    const std::function<void(const std::string& id)>& use,
                    const Morph* anchor = nullptr);

}  // namespace errant::tools
