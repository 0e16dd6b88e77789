#pragma once

#include "tools/edits.hpp"
#include "tools/workshop.hpp"

#include <errant/widgets/tree_view.hpp>

namespace errant::tools {

/// The fields of a morph and of its components, as rows for the inspector. It holds only what is
/// open in the tree, and no pointer into the game.
class FieldOutline {
public:
    static constexpr TreeView::Item whole = 0;

    struct Entry {
        FieldAddress address;
        const FieldValue* value;
        /// The list or the record that has it; null for a morph or a component.
        const FieldValue* outer;
    };

    explicit FieldOutline(Workshop& workshop) : workshop_(workshop) {}

    /// The item of the morph's own fields.
    static TreeView::Item ownItem() { return keyWithin(whole, ""); }
    /// Returns how many values it met.
    std::size_t take(Morph* morph, const TreeView& tree);
    /// Null if there is none such now.
    [[nodiscard]] const Entry* find(TreeView::Item item) const;
    [[nodiscard]] std::vector<TreeView::Item> partsOf(TreeView::Item item) const;
    [[nodiscard]] ScrollList::Row rowOf(TreeView::Item item) const;
    /// The morph that a link leads to, or null.
    [[nodiscard]] Morph* targetOf(const FieldValue& link) const;

private:
    void index(const FieldValue& value, const FieldValue* outer, FieldAddress& address);
    [[nodiscard]] std::string textOf(const FieldValue& value) const;
    [[nodiscard]] std::string summaryOf(const FieldValue& value) const;

    Workshop& workshop_;
    /// Each is named after its responsibility.
    std::vector<FieldValue> sections_;
    std::unordered_map<TreeView::Item, Entry> entries_;
};

}  // namespace errant::tools
