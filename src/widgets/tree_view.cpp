#include "widgets/parts.hpp"

#include <errant/widgets/tree_view.hpp>

namespace errant {

void TreeView::setModel(Item root, Model model) {
    if (!model.partsOf || !model.rowOf) throw Error("a tree's model needs partsOf and rowOf");
    root_ = root;
    model_ = std::move(model);
    refresh();
}

void TreeView::list(Item item, int depth) {
    for (const Item part : model_.partsOf(item)) {
        shown_.push_back({part, depth});
        // The limit ends a model in which an item is within itself.
        if (depth < maxDepth && isOpen(part)) list(part, depth + 1);
    }
}

void TreeView::refresh() {
    if (!model_.partsOf) return;
    const std::optional<Item> chosen = selectedItem();
    std::vector<Shown> former = std::exchange(shown_, {});
    try {
        list(root_, 0);
    } catch (...) {
        shown_ = std::move(former);
        throw;
    }
    setRows(shown_.size(), [this](std::size_t index) {
        const Shown shown = shown_.at(index);
        Row made = model_.rowOf(shown.item);
        made.indent = shown.depth + 1;
        if (made.fold != Row::Fold::none && isOpen(shown.item)) made.fold = Row::Fold::open;
        return made;
    });
    keepSelection(chosen ? rowOf(*chosen) : std::nullopt);
}

std::optional<TreeView::Item> TreeView::selectedItem() const {
    return selected() && selected() < shown_.size() ? std::optional(itemAt(*selected()))
                                                    : std::nullopt;
}

std::optional<std::size_t> TreeView::rowOf(Item item) const {
    const auto found = std::ranges::find(shown_, item, &Shown::item);
    if (found == shown_.end()) return std::nullopt;
    return static_cast<std::size_t>(found - shown_.begin());
}

void TreeView::setOpen(Item item, bool isOpen) {
    if (isOpen ? open_.insert(item).second : open_.erase(item) > 0) refresh();
}

// Where there is nothing to open or close, it goes in to the first part, or out to the holder.
void TreeView::fold(std::size_t index, bool opens) {
    const Row::Fold state = rowAt(index).fold;
    if (state == (opens ? Row::Fold::closed : Row::Fold::open))
        return setOpen(itemAt(index), opens);
    const int depth = shown_[index].depth;
    if (opens && index + 1 < shown_.size() && shown_[index + 1].depth > depth) choose(index + 1);
    if (opens || depth == 0) return;
    while (shown_[index].depth >= depth) --index;
    choose(index);
}

bool TreeView::wantsEvent(const Event& event) const {
    return (widgets::isKeyStroke(event) &&
            widgets::isAmong(widgets::asKeyboardKey(event.key), {Key::left, Key::right})) ||
           ScrollList::wantsEvent(event);
}

void TreeView::handleEvent(const Event& event) {
    const Key key = widgets::asKeyboardKey(event.key);
    if (widgets::isKeyStroke(event) && (key == Key::left || key == Key::right)) {
        if (selectedItem()) fold(*selected(), key == Key::right);
        return;
    }
    if (const auto index =
            event.kind == EventKind::pointerDown ? rowUnder(event.position) : std::nullopt;
        index && index < shown_.size()) {
        const Row pressed = rowAt(*index);
        if (pressed.fold != Row::Fold::none && event.position.x < 6 + pressed.indent * indentWidth)
            return setOpen(itemAt(*index), pressed.fold == Row::Fold::closed);
    }
    ScrollList::handleEvent(event);
}

}  // namespace errant
