#include <errant/graphics/canvas.hpp>
#include <errant/morphic/hand.hpp>
#include <errant/morphic/world.hpp>

namespace errant {
namespace {

// In points. Less is a click by an unsteady hand.
constexpr double dragThreshold = 4;

void collectFocusable(Morph& morph, std::vector<Morph*>& found) {
    if (morph.wantsEvent({.kind = EventKind::focusGained, .key = Key::tab}))
        found.push_back(&morph);
    for (Morph* each = morph.firstSubmorph(); each != nullptr; each = each->nextSibling()) {
        if (each->isVisible() && each->stage() == morph.stage()) collectFocusable(*each, found);
    }
}

bool isShown(const Morph& morph) {
    return morph.isVisible() && (morph.owner() == nullptr || isShown(*morph.owner()));
}

bool isModifierKey(Key key) { return key == Key::shift || key == Key::control || key == Key::alt; }

}  // namespace

void Hand::feed(const Event& event) {
    const Deferral deferral;
    switch (event.kind) {
        case EventKind::pointerMove: movePointer(event); break;
        case EventKind::pointerDown: press(event); break;
        case EventKind::pointerUp: release(event); break;
        case EventKind::wheel: turnWheel(event); break;
        case EventKind::keyDown:
        case EventKind::keyUp:
        case EventKind::text: type(event); break;
        case EventKind::focusLost: letGo(); break;
        case EventKind::pointerLeave:
            inWindow_ = false;
            updateHover();
            break;
        default: break;
    }
}

Vec2 Hand::pointerIn(const Morph& morph) const {
    return world_.transformTo(morph).apply(position());
}

Morph* Hand::firstToWant(Morph* from, Event event) const {
    for (Morph* each = from; each != nullptr; each = each->owner()) {
        event.position = pointerIn(*each);
        if (each->wantsEvent(event)) return each;
    }
    return nullptr;
}

void Hand::send(Morph* target, Event event) const {
    if (target == nullptr || !target->isWithin(world_)) return;
    event.position = pointerIn(*target);
    target->stage()->deliver(*target, event);
}

bool Hand::isOverInterface() const {
    return hovered_ && hovered() != &world_ && hovered_->stage() == &world_;
}

void Hand::updateHover() {
    hovered_ = Handle(inWindow_ ? world_.morphAtPoint(position()) : nullptr);
    const Handle<Morph> wanted(firstToWant(hovered(), {.kind = EventKind::pointerEnter}));
    if (wanted == entered_) return;
    send(std::exchange(entered_, wanted).get(), {.kind = EventKind::pointerLeave});
    send(entered_.get(), {.kind = EventKind::pointerEnter});
}

void Hand::movePointer(const Event& event) {
    setPosition(event.position / world_.uiScale());
    inWindow_ = true;
    if (gripped_ && position().distanceTo(pressedAt_) > dragThreshold) {
        carried_ = std::exchange(gripped_, {});
        send(carried(), {.kind = EventKind::grabbed});
    }
    updateHover();
    if (event.kind == EventKind::pointerMove)
        send(pressed_ ? pressed_.get() : firstToWant(hovered(), event), event);
}

void Hand::press(const Event& event) {
    movePointer(event);
    Actions& actions = world_.actions();
    if (actions.isRebinding()) {
        actions.setKey(event.key, 1);
        return;
    }
    setFocus(firstToWant(hovered(), {.kind = EventKind::focusGained, .key = event.key}));

    // The innermost morph that wants the press, or would be grabbed, has it.
    Morph* target = firstToWant(hovered(), event);
    for (Morph* each = hovered(); event.key == Key::mouseLeft && each != nullptr && each != target;
         each = each->owner()) {
        if (each->owner() == nullptr || !each->wantsGrab() || !each->owner()->allowsGrabOf(*each))
            continue;
        gripped_ = *each;
        pressedAt_ = position();
        grip_ = each->owner()->transformTo(world_).apply(each->position()) - position();
        return;
    }
    if (target == nullptr) {
        if (!isOverInterface()) actions.setKey(event.key, 1);
        return;
    }
    if (!pressed_) {
        pressed_ = *target;
        pressedKey_ = event.key;
    }
    send(target, event);
}

void Hand::release(const Event& event) {
    movePointer(event);
    world_.actions().setKey(event.key, 0);
    if (event.key == Key::mouseLeft) {
        gripped_ = {};
        if (Morph* morph = std::exchange(carried_, {}).get()) {
            dropCarried(*morph);
            return;
        }
    }
    send(pressed_ && event.key == pressedKey_ ? std::exchange(pressed_, {}).get()
                                              : firstToWant(hovered(), event),
         event);
}

void Hand::dropCarried(Morph& morph) {
    Morph* target = hovered();
    while (target != nullptr && (target->isWithin(morph) || !target->wantsDropOf(morph) ||
                                 !morph.wantsDropInto(*target))) {
        target = target->owner();
    }
    if (target == nullptr) return;
    const Vec2 landing = world_.transformTo(*target).apply(position() + grip_);
    if (target->stage() == morph.stage() || target->stage() == &world_) {
        target->stage()->deliver(
            *target, {.kind = EventKind::received, .position = landing, .other = morph});
    } else if (morph.stage() == &world_) {
        world_.deliver(morph, {.kind = EventKind::dropped, .position = landing, .other = *target});
    }
}

void Hand::turnWheel(const Event& event) {
    movePointer(event);
    if (Morph* target = firstToWant(hovered(), event)) {
        send(target, event);
    } else if (!isOverInterface()) {
        const Key key = event.strength > 0 ? Key::wheelUp : Key::wheelDown;
        world_.actions().setKey(key, 1);
        world_.actions().setKey(key, 0);
    }
}

void Hand::type(const Event& event) {
    if (focus_ && !(isShown(*focus_) && focus_->isWithin(world_))) setFocus(nullptr);
    Actions& actions = world_.actions();
    // A release always reaches the actions, or a key could stay held for ever.
    if (event.kind == EventKind::keyUp) actions.setKey(event.key, 0);
    if (event.kind == EventKind::text && repeated_ && repeated_->kind == EventKind::keyDown) {
        repeated_.reset();
        return;
    }
    noteForRepeating(event);
    const Handle<Morph> formerFocus = focus_;
    if (Morph* target = actions.isRebinding() ? nullptr : firstToWant(focus(), event)) {
        send(target, event);
    } else if (event.kind == EventKind::keyDown) {
        if (event.key == Key::escape && focus_) {
            // It gives the keys back to the game, and must not also open the game's menu.
            const bool isSpent = focus_->stage() == &world_ && !actions.isRebinding();
            setFocus(nullptr);
            if (isSpent) return;
        }
        const bool isForFocus = event.key == Key::tab && !actions.isRebinding() &&
                                (focus_ || !actions.isBound(Key::tab));
        if (!isForFocus || !moveFocus(event.shift)) actions.setKey(event.key, event.strength);
    }
    // A key that opens a menu must not also type in it. Left a `keyDown`, it is never repeated, and
    // the text that follows it is dropped.
    if (event.kind == EventKind::keyDown && focus_ && focus_ != formerFocus &&
        event.key != Key::tab && !isGamepadKey(event.key))
        repeated_ = event;
}

void Hand::noteForRepeating(const Event& event) {
    if (event.kind == EventKind::keyDown) {
        repeated_.reset();
        if (!focus_ || focus_->stage() != &world_ || world_.actions().isRebinding()) return;
        repeated_ = event;
        repeated_->kind = EventKind::keyRepeat;
        setAlarm("repeat", 400ms);
        return;
    }
    if (!repeated_) return;
    if (event.kind == EventKind::text) {
        repeated_->text = event.text;
    } else if (event.key == repeated_->key || isModifierKey(event.key)) {
        repeated_.reset();
    }
}

void Hand::onAlarm(std::string_view /*name*/) {
    if (!repeated_ || repeated_->kind != EventKind::keyRepeat || !focus_ || !isShown(*focus_) ||
        !focus_->isWithin(world_))
        return;
    Morph* target = firstToWant(focus(), *repeated_);
    if (target == nullptr) return;
    setAlarm("repeat", 35ms);
    send(target, *repeated_);
}

bool Hand::moveFocus(bool backwards) {
    std::vector<Morph*> order;
    collectFocusable(world_, order);
    if (backwards) std::ranges::reverse(order);
    const auto current = std::ranges::find(order, focus());
    const auto next = current == order.end() ? order.begin() : current + 1;
    // After the last comes none, which gives the keys back to the game.
    setFocus(next == order.end() ? nullptr : *next);
    return !order.empty();
}

void Hand::setFocus(Morph* morph) {
    if (morph == focus()) return;
    repeated_.reset();
    send(std::exchange(focus_, Handle(morph)).get(), {.kind = EventKind::focusLost});
    send(focus(), {.kind = EventKind::focusGained});
}

// The releases will go to another window, so all that is held ends here.
void Hand::letGo() {
    gripped_ = carried_ = {};
    repeated_.reset();
    world_.actions().releaseAll();
    send(std::exchange(pressed_, {}).get(),
         {.kind = EventKind::pointerUp, .key = pressedKey_, .strength = 0});
}

void Hand::drawSubmorphs(const Canvas& canvas) {
    if (Morph* morph = carried(); morph != nullptr && morph->isWithin(world_)) {
        const Transform owner = morph->owner()->transformTo(world_);
        morph->drawAll(
            canvas.faded(0.85).transformed({grip_ - owner.turn(morph->position()), owner.axis}));
    }
    Morph::drawSubmorphs(canvas);
}

}  // namespace errant
