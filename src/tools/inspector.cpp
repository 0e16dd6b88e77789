#include "tools/inspector.hpp"

#include "tools/prompts.hpp"

#include <errant/behavior/guide.hpp>
#include <errant/core/types.hpp>
#include <errant/motion/crowd.hpp>
#include <errant/playground/playground_component.hpp>
#include <errant/regions/drawn_region.hpp>

#include <fmt/core.h>

namespace errant::tools {
namespace {

constexpr double valueColumn = 0.47;

bool isComponent(const FieldOutline::Entry& entry) {
    return entry.outer == nullptr && !entry.address.responsibility.empty();
}

}  // namespace

Inspector::Inspector(Workshop& workshop)
    : ToolPanel(workshop, "Inspector"),
      outline_(workshop),
      tree_(add<TreeView>()),
      add_(add<ToolButton>(workshop, "Add", [this] { addPart(); })),
      change_(add<ToolButton>(workshop, "Change", [this] { changePart(); })),
      remove_(add<ToolButton>(workshop, "Remove", [this] { removePart(); })),
      more_(add<ToolButton>(workshop, "More", [this] { offerMore(); })),
      typing_(add<TextField>()) {
    typing_.setVisible(false);
    tree_.setDetailColumn(valueColumn);
    tree_.setModel(FieldOutline::whole,
                   {.partsOf = [this](TreeView::Item item) { return outline_.partsOf(item); },
                    .rowOf = [this](TreeView::Item item) { return outline_.rowOf(item); }});
    tree_.onActivate(
        [this](std::size_t /*row*/) { this->workshop().attempt([this] { activate(); }); });
    typing_.onCommit([this](const std::string& text) {
        if (typedInto_) this->workshop().editor().set(*typedInto_, text);
        stopTyping();
        retake();
    });
}

void Inspector::present() {
    setVisible(true);
    comeToFront();
    tree_.setOpen(FieldOutline::ownItem(), true);
    retake();
    tree_.select(0);
    workshop().world().hand().setFocus(&tree_);
}

const FieldOutline::Entry* Inspector::chosen() const {
    const std::optional<TreeView::Item> item = tree_.selectedItem();
    return item ? outline_.find(*item) : nullptr;
}

// The more there is to go through, the less often.
void Inspector::retake() {
    const std::size_t work = outline_.take(workshop().selected(), tree_);
    tree_.refresh();
    rowsTaken_ = tree_.rowCount();
    dueAt_ = workshop().world().now() + 3 + static_cast<Tick>(work / 1000);
}

void Inspector::refresh() {
    if (!isVisible()) return;
    const Morph* morph = workshop().selected();
    const auto id = morph != nullptr ? std::optional(morph->id()) : std::nullopt;
    const bool isAnother = std::exchange(inspected_, id) != id;
    if (typedInto_ && (isAnother || workshop().world().hand().focus() != &typing_)) stopTyping();
    // An agent's own fields would push its components out of view.
    if (isAnother && morph != nullptr) {
        const bool isPlain = morph->agency().components().size() < 4;
        if (std::exchange(wasPlain_, isPlain) != isPlain)
            tree_.setOpen(FieldOutline::ownItem(), isPlain);
    }
    if (isAnother || tree_.rowCount() != rowsTaken_ || workshop().world().now() >= dueAt_) retake();

    std::string heading = morph != nullptr ? workshop().titleOf(*morph) : "Inspector";
    if (id < firstInterfaceId && id) heading += fmt::format("  #{}", *id);
    setTitle(std::move(heading));
    const FieldOutline::Entry* entry = chosen();
    const bool isField = entry != nullptr && canEdit(entry->address, *entry->value);
    const bool isPart = entry != nullptr && isComponent(*entry);
    add_.setEnabled(morph != nullptr);
    more_.setEnabled(morph != nullptr);
    change_.label().setText(isPart ? "Swap" : "Change");
    change_.setEnabled(isPart || (isField && entry->value->kind != FieldValue::Kind::list));
    remove_.setEnabled(isPart || (isField && (entry->value->facts.isOptional ||
                                              entry->value->kind == FieldValue::Kind::link ||
                                              entry->outer->kind == FieldValue::Kind::list)));
}

void Inspector::activate() {
    const FieldOutline::Entry* entry = chosen();
    if (entry == nullptr) return;
    if (Morph* target = outline_.targetOf(*entry->value)) {
        trail_.push_back(entry->address.morph);
        workshop().goTo(*target);
    } else if (entry->value->hasParts()) {
        const TreeView::Item item = entry->value->facts.key;
        tree_.setOpen(item, !tree_.isOpen(item));
    } else {
        edit(*entry);
    }
    retake();
}

void Inspector::edit(const FieldOutline::Entry& entry) {
    const FieldValue& value = *entry.value;
    Editor& editor = workshop().editor();
    if (value.facts.isNote) return workshop().say(value.text);
    if (!canEdit(entry.address, value)) throw Error("this field can be seen, but not changed");
    if (value.kind == FieldValue::Kind::flag)
        return editor.set(entry.address, value.text == "true" ? "false" : "true");
    std::vector<Menu::Choice> choices;
    for (const std::string_view name : value.facts.choices) {
        if (!name.empty())
            choices.push_back({std::string(name), [&editor, name, address = entry.address] {
                                   editor.set(address, name);
                               }});
    }
    if (!choices.empty()) {
        workshop().offer(value.name, std::move(choices), &change_);
        return;
    }
    if (value.text.size() > TextField::mostLetters) throw Error("it is too long to be typed");
    if (value.kind == FieldValue::Kind::record && value.text.empty())
        throw Error("open it, and change its fields");

    typedInto_ = entry.address;
    tree_.select(tree_.selected());
    const Rect area = tree_.areaOf(tree_.selected().value_or(0)).moved(tree_.position());
    fit(typing_,
        {{area.min.x + tree_.size().x * valueColumn - 6, area.min.y - 2}, area.max + Vec2{0, 2}});
    typing_.setText(typedText(value));
    typing_.setVisible(true);
    workshop().world().hand().setFocus(&typing_);
}

void Inspector::stopTyping() {
    typedInto_.reset();
    typing_.setVisible(false);
    if (Hand& hand = workshop().world().hand(); hand.focus() == &typing_) hand.setFocus(&tree_);
}

std::vector<Menu::Choice> Inspector::componentChoices(const Morph& morph,
                                                      const std::string& responsibility) {
    if (kinds_.empty()) {
        for (const TypeDefinition* each : workshop().types().all()) {
            const std::unique_ptr<Described> sample =
                each->make != nullptr ? each->make() : nullptr;
            const auto* component = dynamic_cast<const Component*>(sample.get());
            if (component == nullptr || each->name == "Delegation") continue;
            kinds_.push_back({each->name, component->responsibility(),
                              detail::isKindOf<SpriteComponent>(*component),
                              detail::isKindOf<PlaygroundComponent>(*component) ||
                                  detail::isKindOf<Guide>(*component) ||
                                  detail::isKindOf<CrowdSteering>(*component)});
        }
        std::ranges::sort(kinds_, {}, &ComponentKind::name);
    }
    std::vector<Menu::Choice> choices;
    for (const ComponentKind& kind : kinds_) {
        const bool suits = (!kind.needsSprite ||
                            (detail::isKindOf<Sprite>(morph) && morph.id() < firstInterfaceId)) &&
                           (!kind.needsPlayground || detail::isKindOf<Playground>(morph));
        if (!suits || (responsibility.empty() ? componentFor(morph, kind.responsibility) != nullptr
                                              : kind.responsibility != responsibility))
            continue;
        const auto install = [this, kind, id = morph.id()] {
            workshop().editor().install(stillThere(workshop().editor().morphWithId(id)), kind.name);
            const TreeView::Item item = keyWithin(FieldOutline::whole, kind.responsibility);
            tree_.setOpen(item, true);
            retake();
            tree_.select(tree_.rowOf(item));
        };
        const std::string role = Workshop::shortName(kind.responsibility);
        choices.push_back(
            {kind.name, install, responsibility.empty() && role != kind.name ? role : ""});
    }
    return choices;
}

void Inspector::addPart() {
    const Morph* morph = workshop().selected();
    if (morph == nullptr) return;
    if (const FieldOutline::Entry* entry = chosen();
        entry != nullptr && entry->value->kind == FieldValue::Kind::list) {
        workshop().editor().append(entry->address);
        return tree_.setOpen(entry->value->facts.key, true);
    }
    workshop().offer("Add a component", componentChoices(*morph, {}), &add_);
}

void Inspector::changePart() {
    const FieldOutline::Entry* entry = chosen();
    const Morph* morph = workshop().selected();
    if (entry == nullptr || morph == nullptr) return;
    if (!isComponent(*entry)) return edit(*entry);
    const std::string& responsibility = entry->address.responsibility;
    workshop().offer("Swap its " + Workshop::shortName(responsibility),
                     componentChoices(*morph, responsibility), &change_);
}

void Inspector::removePart() {
    const FieldOutline::Entry* entry = chosen();
    Morph* morph = workshop().selected();
    if (entry == nullptr || morph == nullptr || morph->id() != entry->address.morph) return;
    Editor& editor = workshop().editor();
    isComponent(*entry) ? editor.uninstall(*morph, entry->address.responsibility)
                        : editor.erase(entry->address);
    retake();
}

void Inspector::offerMore() {
    Workshop& shop = workshop();
    std::vector<Menu::Choice> choices;
    // Each looks again at what is selected, which may have gone while the menu was open.
    const auto onSprite = [&shop](std::function<void(Sprite&)> action) {
        return [&shop, act = std::move(action)] {
            if (auto* sprite = dynamic_cast<Sprite*>(shop.selected())) act(*sprite);
        };
    };
    const Morph* morph = shop.selected();
    if (dynamic_cast<const DrawnRegion*>(morph) != nullptr) {
        choices.push_back({"Assign a biome", [&shop, onSprite] {
                               offerTemplates(
                                   shop, Brush::Kind::region,
                                   [&shop, onSprite](const std::string& id) {
                                       onSprite([&](Sprite& region) {
                                           shop.select(&shop.editor().assignBiome(region, id));
                                       })();
                                   });
                           }});
    }
    if (dynamic_cast<const Sprite*>(morph) != nullptr && morph->id() < firstInterfaceId)
        choices.push_back({"Save as a template",
                           onSprite([&shop](Sprite& sprite) { askToSaveTemplate(shop, sprite); })});
    if (const Morph* before = trail_.empty() ? nullptr : shop.editor().morphWithId(trail_.back()))
        choices.push_back({"Back to " + shop.titleOf(*before), [this] { goBack(); }, "Backspace"});
    choices.push_back({"Inspect the playground", [&shop] { shop.select(&shop.playground()); }});
    shop.offer("More", std::move(choices), &more_);
}

void Inspector::goBack() {
    if (trail_.empty()) return;
    if (Morph* before = workshop().editor().morphWithId(trail_.back())) workshop().goTo(*before);
    trail_.pop_back();
}

bool Inspector::wantsEvent(const Event& event) const {
    using enum Key;
    return Panel::wantsEvent(event) ||
           (event.kind == EventKind::keyDown &&
            ((event.key == escape && typedInto_) || event.key == f2 || event.key == insert ||
             event.key == erase || event.key == backspace));
}

void Inspector::handleEvent(const Event& event) {
    if (Panel::wantsEvent(event) || event.kind != EventKind::keyDown)
        return Panel::handleEvent(event);
    workshop().attempt([&] {
        switch (event.key) {
            case Key::f2: return changePart();
            case Key::insert: return addPart();
            case Key::erase: return removePart();
            case Key::backspace: return goBack();
            default: return stopTyping();
        }
    });
}

void Inspector::layOut() {
    const Rect area = body();
    fit(tree_, {area.min, area.max - Vec2{0, toolRowHeight + 2}});
    lineUp({&add_, &change_, &remove_, &more_}, {area.min.x, area.max.y - add_.size().y});
}

void Inspector::drawSubmorphs(const Canvas& canvas) {
    Panel::drawSubmorphs(canvas);
    if (!inspected_)
        drawHint(canvas, tree_.bounds(),
                 "Click anything in the game to give it a halo, and again for its owner. The "
                 "middle button reaches the tools too.\n\nDrag to look about, and turn the wheel "
                 "to zoom. Space pauses. Comma and full stop go a tick back and on.");
}

}  // namespace errant::tools
