#pragma once

#include "tools/parts.hpp"

#include <errant/widgets/scroll_list.hpp>

namespace errant::tools {

/// What the selected agent is doing and why, from its quest down to its activity, and then its
/// diary. Choosing an entry of that goes back to its tick.
class WhyPanel final : public ToolPanel {
public:
    explicit WhyPanel(Workshop& workshop);

    void refresh() override;
    void layOut() override { fit(list_, body()); }

protected:
    void drawSubmorphs(const Canvas& canvas) override;

private:
    struct Line {
        std::string label;
        std::string text;
        Color color;
        std::optional<Tick> tick{};

        bool operator==(const Line&) const = default;
    };

    static std::vector<Line> linesAbout(const Sprite& sprite);
    void wrap();

    ScrollList& list_;
    std::vector<Line> lines_;
    /// The same, broken to the width that they were last given.
    std::vector<Line> rows_;
    double width_ = 0;
};

}  // namespace errant::tools
