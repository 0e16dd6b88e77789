#include "tools/browser.hpp"
#include "tools/desk.hpp"
#include "tools/edits.hpp"
#include "tools/halo.hpp"
#include "tools/inspector.hpp"
#include "tools/palette.hpp"
#include "tools/profiler.hpp"
#include "tools/prompts.hpp"
#include "tools/timeline.hpp"
#include "tools/toolbar.hpp"
#include "tools/why_panel.hpp"

namespace errant {

Tools::Tools(World& world, Playground& playground, Options options)
    : workshop_(std::make_unique<tools::Workshop>(*this, world, playground, std::move(options))) {
    setVisible(false);
    setStepping(false);
}

Tools::~Tools() = default;

void Tools::defineTypes(TypeRegistry& types) { tools::Edit::defineTypes(types); }

Playground& Tools::playground() const { return workshop_->playground(); }

Editor& Tools::editor() const { return workshop_->editor(); }

History& Tools::history() const { return workshop_->history(); }

Morph* Tools::selected() const { return workshop_->selected(); }

void Tools::select(Morph* morph) { workshop_->select(morph); }

bool Tools::isRewound() const { return workshop_->isRewound(); }

void Tools::playOn() { workshop_->playOn(); }

void Tools::open(bool pauses) {
    using namespace tools;
    Workshop& workshop = *workshop_;
    if (firstSubmorph() == nullptr) {
        add<Desk>(workshop);
        add<Toolbar>(workshop);
        add<Browser>(workshop);
        add<Palette>(workshop);
        add<Timeline>(workshop);
        add<Profiler>(workshop).setVisible(false);
        add<WhyPanel>(workshop);
        add<Inspector>(workshop);
        add<Halo>(workshop);
        workshop.part<Toolbar>().arrangePanels();
    }
    // Without these there would be no way to bring back the rest.
    workshop.part<Desk>().setVisible(true);
    workshop.part<Toolbar>().setVisible(true);
    if (!isOpen()) history().keepSnapshot();
    if (pauses) workshop.setPaused(true);
    setVisible(true);
    setStepping(true);
    workshop.world().hand().setFocus(&workshop.part<Desk>());
    step({});
}

void Tools::dismissPopUps() {
    for (Morph* each : submorphs()) {
        if (dynamic_cast<tools::Refreshed*>(each) == nullptr) each->remove();
    }
}

void Tools::close() {
    if (!isOpen()) return;
    workshop_->leave();
    workshop_->part<tools::Profiler>().stop();
    dismissPopUps();
    workshop_->world().hand().setFocus(nullptr);
    setVisible(false);
    setStepping(false);
}

void Tools::toggle() {
    if (!isOpen()) return open();
    if (editor().stepsInFuture() == 0) return close();
    dismissPopUps();
    workshop_->ask("You made edits after this tick",
                   {{"Go back to the present", [this] { workshop_->seek(history().lastTick()); }},
                    {"Drop them, and play on from here", [this] { close(); }}});
}

void Tools::askBefore(const std::function<void()>& action) {
    if (!editor().hasUnsavedEdits()) return action();
    dismissPopUps();
    open(true);
    const auto discard = [this, action] {
        editor().forgetFuture();
        editor().markSaved();
        action();
    };
    workshop_->ask(
        "There are unsaved edits",
        {{"Save the map first", [this, action] { tools::askToSaveMap(*workshop_, action); }},
         {"Discard them", discard},
         {"Go on editing"}});
}

void Tools::ownerResized() {
    setSize(owner()->size());
    if (firstSubmorph() != nullptr) workshop_->part<tools::Toolbar>().arrangePanels();
}

void Tools::drawSubmorphs(const Canvas& canvas) {
    Morph::drawSubmorphs(canvas);
    const tools::Workshop::Message& message = workshop_->message();
    const Rect area = workshop_->clearArea();
    const bool showsMenu = std::ranges::any_of(
        submorphs(), [](const Morph* each) { return detail::isKindOf<Menu>(*each); });
    if (message.until > workshop_->world().now() && !showsMenu)
        tools::drawTag(canvas, {area.center().x, area.min.y + 10}, message.text,
                       message.isRefusal ? theme::refusal : theme::accent,
                       std::max(200.0, area.size().x - 60));
}

void Tools::step(Seconds /*dt*/) {
    if (!isOpen()) return;
    tools::Workshop& workshop = *workshop_;
    workshop.attempt([&] { workshop.pursue(); });
    comeToFront();
    if (Hand& hand = workshop.world().hand();
        hand.focus() == nullptr || !hand.focus()->isWithin(*this))
        hand.setFocus(&workshop.part<tools::Desk>());
    for (Morph* each : submorphs()) {
        if (auto* part = dynamic_cast<tools::Refreshed*>(each))
            workshop.attempt([part] { part->refresh(); });
    }
}

bool Tools::wantsEvent(const Event& event) const {
    using enum Key;
    if (event.kind == EventKind::pointerDown) return event.key == mouseMiddle;
    if (event.kind != EventKind::keyDown && event.kind != EventKind::keyRepeat) return false;
    if (event.control)
        return event.key == z || event.key == y ||
               (event.kind == EventKind::keyDown &&
                (event.key == s || event.key == d || event.key == f));
    return event.key == comma || event.key == period ||
           (event.kind == EventKind::keyDown &&
            (event.key == space || event.key == erase || event.key == escape));
}

void Tools::handleEvent(const Event& event) {
    // The moves and the release that follow a press come here too.
    if (!wantsEvent(event)) return;
    tools::Workshop& workshop = *workshop_;
    auto& desk = workshop.part<tools::Desk>();
    Morph* morph = selected();
    workshop.attempt([&] {
        switch (event.key) {
            case Key::mouseMiddle: return desk.selectAt(event.position, true);
            case Key::z: return event.shift ? editor().redo() : editor().undo();
            case Key::y: return editor().redo();
            case Key::s: return tools::askToSaveMap(workshop);
            case Key::f: return workshop.part<tools::Browser>().beginSearch();
            case Key::comma: return workshop.stepBack();
            case Key::period: return workshop.stepOneTick();
            case Key::space: return workshop.setPaused(!playground().isPaused());
            case Key::escape: return desk.backOut();
            default: break;
        }
        if (morph == nullptr) return;
        event.key == Key::d ? select(&editor().duplicate(*morph)) : editor().remove(*morph);
    });
}

}  // namespace errant
