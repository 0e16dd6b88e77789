#pragma once

#include "tools/parts.hpp"
#include "tools/showroom.hpp"

#include <errant/widgets/text_field.hpp>

namespace errant::tools {

/// The templates of the content. One can be dragged into the playground, or chosen as the brush.
class Palette final : public ToolPanel {
public:
    explicit Palette(Workshop& workshop);

    void refresh() override;
    void layOut() override;

protected:
    void drawSubmorphs(const Canvas& canvas) override;

private:
    class List;

    void narrow();
    /// What is being dragged, or else is the brush; or empty.
    [[nodiscard]] std::string held() const;

    TextField& search_;
    List& list_;
    std::shared_ptr<const Catalog> listed_;
    std::vector<std::string> ids_;
    /// It has a sample of what is held, to show at the pointer.
    std::unique_ptr<Showroom> showroom_;
    Handle<Sprite> sample_;
    std::string sampled_;
};

}  // namespace errant::tools
