#pragma once

#include "tools/parts.hpp"

#include <errant/widgets/slider.hpp>

namespace errant::tools {

/// Pauses, steps, scrubs through the past, and exports it.
class Timeline final : public ToolPanel {
public:
    explicit Timeline(Workshop& workshop);

    /// An export goes on even while the tools are closed.
    void step(Seconds dt) override;
    void refresh() override;
    void layOut() override;

private:
    void askToExport();
    [[nodiscard]] std::string status() const;

    Slider& slider_;
    ToolButton& back_;
    ToolButton& play_;
    ToolButton& on_;
    ToolButton& branch_;
    ToolButton& export_;
    Label& status_;
    std::optional<History::Export> exporting_;
    std::string exportPath_;
};

}  // namespace errant::tools
