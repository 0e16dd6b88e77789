#include "app/menu_screen.hpp"

#include <errant/graphics/canvas.hpp>
#include <errant/tools/tools.hpp>
#include <errant/widgets/theme.hpp>

namespace errant::menus {
namespace {

// From `alpha` along the edge that starts at `corner`, easing out to nothing `across` from it.
void drawDarkFade(const Canvas& canvas, Vec2 corner, Vec2 edge, Vec2 across, double alpha) {
    constexpr int bands = 16;
    const auto at = [&](int band, Vec2 along) {
        const double share = 1.0 * band / bands;
        return Canvas::Corner{corner + along + across * share,
                              theme::well.withAlpha(alpha * (1 - share * share * (3 - 2 * share)))};
    };
    for (int band = 0; band < bands; ++band) {
        canvas.quad({at(band, {}), at(band, edge), at(band + 1, edge), at(band + 1, {})});
    }
}

}  // namespace

bool areToolsOpen(const World& world) {
    return std::ranges::any_of(world.submorphs(), [](const Morph* each) {
        const auto* tools = dynamic_cast<const Tools*>(each);
        return tools != nullptr && tools->isOpen();
    });
}

Screen::Screen(Kind kind, MenuHost& host, World& world, Playground& playground, MenuOptions options)
    : kind_(kind),
      host_(host),
      world_(world),
      playground_(playground),
      options_(std::move(options)),
      formerFocus_(world.hand().focus()),
      wasPaused_(playground.isPaused()) {}

std::string Screen::text(std::string_view words) const {
    return playground_ ? playground_->text(words) : std::string(words);
}

void Screen::justAdded() {
    ownerResized();
    playground_->setPaused(true);
    world_.actions().releaseAll();
    world_.hand().setFocus(this);
    if (kind_ != Kind::title) return;
    host_.isAtTitle = true;
    for (Morph* each = playground_->nextSibling(); each != nullptr; each = each->nextSibling()) {
        if (each != this && each != &world_.hand()) covered_.emplace_back(*each);
    }
    hideInterface();
}

// On every tick, since a widget may show itself again.
void Screen::hideInterface() {
    for (const Handle<Morph>& each : covered_) {
        if (!each || !each->isVisible()) continue;
        each->setVisible(false);
        if (!std::ranges::contains(hidden_, each)) hidden_.push_back(each);
    }
}

void Screen::close() {
    for (const Handle<Morph>& each : hidden_) {
        if (each) each->setVisible(true);
    }
    host_.isAtTitle = false;
    if (!areToolsOpen(world_)) {
        if (playground_) playground_->setPaused(wasPaused_);
        world_.hand().setFocus(formerFocus_.get());
    }
    remove();
}

Page& Screen::push(Page::Plan plan) {
    if (!pages_.empty()) pages_.back()->setVisible(false);
    Page& page = add<Page>(std::move(plan));
    pages_.push_back(&page);
    tellSubmorphsOfResize();
    return page;
}

void Screen::ask(std::string_view question, std::string_view detail, std::string_view consent,
                 std::function<void()> action) {
    Page& page = push({.heading = text(question), .text = text(detail), .width = 420});
    page.addButton(text("Cancel"), [this] { back(); });
    page.addButton(text(consent), [this, agreed = std::move(action)] {
        back();
        agreed();
    });
}

void Screen::back() {
    if (pages_.size() > 1) {
        pages_.back()->remove();
        pages_.pop_back();
        pages_.back()->setVisible(true);
    } else if (kind_ == Kind::pause) {
        close();
    }
}

void Screen::step(Seconds /*dt*/) {
    // They open by themselves to ask about unsaved edits.
    if (!playground_ || areToolsOpen(world_)) return close();
    if (host_.canPause) playground_->setPaused(true);
    world_.hand().setFocus(this);
    hideInterface();
}

void Screen::drawOn(Canvas& canvas) const {
    const bool showsTitle = kind_ == Kind::title && pages_.size() == 1;
    canvas.fill(localBounds(), theme::well.withAlpha(showsTitle ? 0.12 : 0.55));
    if (showsTitle) drawDarkFade(canvas, {}, {0, size().y}, {size().x * 0.8, 0}, 0.95);
    drawDarkFade(canvas, {}, {size().x, 0}, {0, size().y * 0.3}, 0.45);
    drawDarkFade(canvas, {0, size().y}, {size().x, 0}, {0, size().y * -0.35}, 0.6);
}

bool Screen::wantsEvent(const Event& event) const {
    using enum EventKind;
    constexpr std::array wanted{pointerDown, pointerUp, pointerMove, wheel,
                                keyDown,     keyUp,     keyRepeat,   focusGained};
    return std::ranges::contains(wanted, event.kind);
}

void Screen::handleEvent(const Event& event) {
    switch (event.kind) {
        case EventKind::pointerDown:
        case EventKind::pointerUp:
        case EventKind::pointerMove:
        case EventKind::wheel: {
            Event inPage = event;
            inPage.position = pages_.back()->transform().unapply(event.position);
            return pages_.back()->point(inPage);
        }
        case EventKind::keyUp: heldOnPad_.reset(static_cast<std::size_t>(event.key)); break;
        case EventKind::keyDown:
            if (isFreshPress(event)) pressKey(event);
            break;
        case EventKind::keyRepeat:
            if (event.key == repeating_ && event.strength >= 0.5 && !pages_.back()->isListening())
                navigate(event);
            break;
        default: break;
    }
}

bool Screen::isFreshPress(const Event& event) {
    if (event.key < Key::padLeft) return event.key != Key::none;
    const auto index = static_cast<std::size_t>(event.key);
    const bool wasHeld = heldOnPad_.test(index);
    heldOnPad_.set(index, event.strength >= (wasHeld ? 0.3 : 0.5));
    return !wasHeld && heldOnPad_.test(index);
}

bool Screen::isMenuKey(Key key) const {
    return std::ranges::contains(world_.actions().keysOf(menuAction), key);
}

void Screen::pressKey(const Event& event) {
    using enum Key;
    const Key key = event.key;
    Page& page = *pages_.back();
    repeating_ = none;
    isOnGamepad_ = isGamepadKey(key);
    if (page.isListening()) {
        page.selected()->hear(key == escape || key == padStart ? none : key);
    } else if (navigate(event)) {
        repeating_ = key;
    } else if (key == enter || key == space || key == padA) {
        page.selected()->activate();
    } else if (key == escape || key == padB || isMenuKey(key)) {
        back();
    }
}

bool Screen::navigate(const Event& event) {
    using enum Key;
    constexpr int pageful = 6;
    constexpr int allTheWay = 1'000'000;
    Page& page = *pages_.back();
    switch (event.key) {
        case up:
        case padUp:
        case leftStickUp: page.moveSelection(-1); break;
        case down:
        case padDown:
        case leftStickDown: page.moveSelection(1); break;
        case left:
        case padLeft:
        case leftStickLeft: page.adjust(-1); break;
        case right:
        case padRight:
        case leftStickRight: page.adjust(1); break;
        case tab: page.moveSelection(event.shift ? -1 : 1); break;
        case pageUp: page.moveSelection(-pageful); break;
        case pageDown: page.moveSelection(pageful); break;
        case home: page.moveSelection(-allTheWay); break;
        case end: page.moveSelection(allTheWay); break;
        default: return false;
    }
    return true;
}

}  // namespace errant::menus
