#pragma once

#include "tools/parts.hpp"

#include <errant/widgets/text_field.hpp>
#include <errant/widgets/tree_view.hpp>

namespace errant::tools {

/// The tree of all morphs, or those of them that fit a search. Its items are their ids.
class Browser final : public ToolPanel {
public:
    explicit Browser(Workshop& workshop);

    void beginSearch();
    void refresh() override;
    void layOut() override;

private:
    [[nodiscard]] std::vector<TreeView::Item> partsOf(TreeView::Item item) const;
    [[nodiscard]] std::vector<TreeView::Item> matches() const;
    [[nodiscard]] ScrollList::Row rowOf(TreeView::Item item) const;
    void relist();
    void reveal(const Morph& morph);

    TextField& search_;
    TreeView& tree_;
    std::string sought_;
    std::optional<EntityId> revealed_;
    Tick dueAt_ = 0;
};

}  // namespace errant::tools
