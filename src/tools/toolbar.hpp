#pragma once

#include "tools/parts.hpp"

namespace errant::tools {

/// The brushes, the menus, and what is under the pointer.
class Toolbar final : public Morph, public Refreshed {
public:
    static constexpr double height = 38;

    explicit Toolbar(Workshop& workshop);

    /// Puts itself and each panel in its usual place.
    void arrangePanels();

    void refresh() override;
    void layOut() override;
    void drawOn(Canvas& canvas) const override;

private:
    ToolButton& addBrush(std::string text, Brush::Kind kind);
    void offerOverlays();
    void offerPanels();
    [[nodiscard]] std::string whereabouts() const;

    Workshop& workshop_;
    /// In the order of `Brush::Kind`, bar `thing`.
    std::array<ToolButton*, 3> brushes_;
    ToolButton& undo_;
    ToolButton& redo_;
    ToolButton& overlays_;
    ToolButton& panels_;
    ToolButton& save_;
    ToolButton& close_;
    Label& place_;
};

}  // namespace errant::tools
