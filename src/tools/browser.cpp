#include "tools/browser.hpp"

#include "tools/desk.hpp"
#include "tools/halo.hpp"

#include <errant/core/types.hpp>

#include <fmt/core.h>

namespace errant::tools {
namespace {

constexpr TreeView::Item wholeTree = UINT64_MAX;

// These two are how the tools see and hold other morphs.
bool isListed(const Morph& morph) {
    return !detail::isKindOf<Desk>(morph) && !detail::isKindOf<Halo>(morph);
}

}  // namespace

Browser::Browser(Workshop& workshop)
    : ToolPanel(workshop, "Tree"),
      search_(add<TextField>(160, "Search: name, component, #id")),
      tree_(add<TreeView>()) {
    tree_.setModel(wholeTree, {.partsOf = [this](TreeView::Item item) { return partsOf(item); },
                               .rowOf = [this](TreeView::Item item) { return rowOf(item); }});
    tree_.setOpen(workshop.playground().id(), true);
    tree_.onSelect([this](std::size_t index) {
        Morph* morph = this->workshop().editor().morphWithId(tree_.itemAt(index));
        if (morph == nullptr) return;
        revealed_ = morph->id();
        this->workshop().goTo(*morph);
    });
    search_.onChange([this](const std::string& text) {
        sought_ = text;
        revealed_.reset();
        relist();
    });
    search_.onCommit([this](const std::string& /*text*/) {
        Morph* first =
            tree_.rowCount() > 0 ? this->workshop().editor().morphWithId(tree_.itemAt(0)) : nullptr;
        if (first == nullptr) throw Error("nothing fits");
        this->workshop().goTo(*first);
        this->workshop().world().hand().setFocus(&tree_);
    });
}

void Browser::beginSearch() {
    setVisible(true);
    search_.setText(search_.text());
    workshop().world().hand().setFocus(&search_);
}

std::vector<TreeView::Item> Browser::matches() const {
    // Few classes stand for many objects, so each is judged once.
    std::unordered_map<const std::type_info*, bool> verdicts;
    const auto fitsByClass = [&](const Described& object) {
        const auto [known, isNew] = verdicts.try_emplace(&typeid(object));
        if (isNew) known->second = hasWords(workshop().classOf(object), sought_);
        return known->second;
    };
    std::vector<TreeView::Item> named;
    std::vector<TreeView::Item> others;
    workshop().world().forEachWithin([&](const Morph& morph) {
        if (morph.isWithin(workshop().root())) return;
        const auto* sprite = dynamic_cast<const Sprite*>(&morph);
        if (hasWords(morph.name(), sought_) || fitsByClass(morph) ||
            (sprite != nullptr && hasWords(sprite->templateId(), sought_)) ||
            (sought_.starts_with('#') && sought_.substr(1) == std::to_string(morph.id()))) {
            named.push_back(morph.id());
        } else if (std::ranges::any_of(morph.agency().components(),
                                       [&](const Component* each) { return fitsByClass(*each); })) {
            others.push_back(morph.id());
        }
    });
    named.insert(named.end(), others.begin(), others.end());
    return named;
}

std::vector<TreeView::Item> Browser::partsOf(TreeView::Item item) const {
    if (!sought_.empty()) return item == wholeTree ? matches() : std::vector<TreeView::Item>();
    const Morph* owner =
        item == wholeTree ? &workshop().world() : workshop().editor().morphWithId(item);
    std::vector<TreeView::Item> parts;
    for (const Morph* each = owner != nullptr ? owner->firstSubmorph() : nullptr; each != nullptr;
         each = each->nextSibling()) {
        if (each->id() < firstInterfaceId || isListed(*each)) parts.push_back(each->id());
    }
    // The interface reorders itself all the time.
    if (owner != nullptr && owner->id() >= firstInterfaceId) std::ranges::sort(parts);
    return parts;
}

ScrollList::Row Browser::rowOf(TreeView::Item item) const {
    const Morph* morph = workshop().editor().morphWithId(item);
    if (morph == nullptr) return {.text = "gone", .color = theme::dimText};
    Color color = morph->isVisible() ? theme::text : theme::dimText;
    if (morph == workshop().playground().hero()) color = theme::accent;
    if (!morph->fault().empty()) color = theme::refusal;
    const bool folds = sought_.empty() && morph->firstSubmorph() != nullptr;
    return {.text = workshop().titleOf(*morph),
            .detail = item < firstInterfaceId ? fmt::format("#{}", item) : "",
            .color = color,
            .fold = folds ? ScrollList::Row::Fold::closed : ScrollList::Row::Fold::none};
}

// The more there is to go through, the less often.
void Browser::relist() {
    tree_.refresh();
    const std::size_t work =
        sought_.empty() ? tree_.rowCount() : 20 * workshop().playground().space().spriteCount();
    dueAt_ = workshop().world().now() + 6 + static_cast<Tick>(work / 500);
}

void Browser::reveal(const Morph& morph) {
    revealed_ = morph.id();
    for (const Morph* each = morph.owner(); each != nullptr; each = each->owner())
        tree_.setOpen(each->id(), true);
    if (!tree_.rowOf(morph.id()) && sought_.empty()) relist();
    tree_.select(tree_.rowOf(morph.id()));
}

void Browser::refresh() {
    if (!isVisible()) return;
    if (workshop().world().now() >= dueAt_) relist();
    const Morph* morph = workshop().selected();
    if (morph != nullptr && morph->id() != revealed_) reveal(*morph);
    if (morph == nullptr && std::exchange(revealed_, std::nullopt)) tree_.select({});
}

void Browser::layOut() {
    const Rect area = body();
    fit(search_, Rect::sized(area.min, {area.size().x, search_.size().y}));
    fit(tree_, {area.min + Vec2{0, toolRowHeight}, area.max});
}

}  // namespace errant::tools
