#pragma once

#include <errant/widgets/scroll_list.hpp>

#include <set>

namespace errant {

/// A list of items within items. Right opens one and Left closes it, as does a click on its arrow.
/// It asks only about those that are open, so the tree may be huge, or have no end.
class TreeView : public ScrollList {
public:
    /// Whatever number the model knows an item by. No two may have the same.
    using Item = std::uint64_t;

    struct Model {
        std::function<std::vector<Item>(Item item)> partsOf{};
        /// Give it a closed fold if it has parts.
        std::function<Row(Item item)> rowOf{};
    };

    using ScrollList::ScrollList;

    /// Shows the parts of `root`.
    void setModel(Item root, Model model);
    /// Asks the model for the items again. What was selected stays so.
    void refresh();

    [[nodiscard]] Item itemAt(std::size_t row) const { return shown_.at(row).item; }
    [[nodiscard]] std::optional<Item> selectedItem() const;
    /// Empty unless it is among the rows.
    [[nodiscard]] std::optional<std::size_t> rowOf(Item item) const;
    [[nodiscard]] bool isOpen(Item item) const { return open_.contains(item); }
    void setOpen(Item item, bool isOpen);

    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;

private:
    struct Shown {
        Item item;
        int depth;
    };

    void list(Item item, int depth);
    void fold(std::size_t index, bool opens);

    Item root_ = 0;
    Model model_;
    std::set<Item> open_;
    std::vector<Shown> shown_;
};

}  // namespace errant
