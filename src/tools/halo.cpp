#include "tools/halo.hpp"

#include "tools/desk.hpp"
#include "tools/inspector.hpp"

#include <errant/widgets/layout.hpp>

#include <fmt/core.h>

namespace errant::tools {

Sprite* Halo::selectedSprite() const {
    auto* sprite = dynamic_cast<Sprite*>(workshop_.selected());
    return sprite != nullptr && sprite->stage() == &workshop_.playground() ? sprite : nullptr;
}

void Halo::beginDrag(Grip grip, Vec2 point) {
    Morph* morph = workshop_.selected();
    if (morph == nullptr) return;
    workshop_.editor().beginGesture();
    if (grip == Grip::duplicate) {
        morph = &workshop_.editor().duplicate(*morph);
        workshop_.select(morph);
    }
    const Vec2 from = morph->owner() != nullptr ? transformTo(*morph->owner()).apply(point) : point;
    drag_ = {grip,           morph->id(),  from, morph->position(), morph->heading(),
             morph->scale(), morph->size()};
}

void Halo::dragTo(const Event& event) {
    Editor& editor = workshop_.editor();
    if (reshaping_) {
        reshaping_->outline[reshaping_->corner] =
            snapped(workshop_.part<Desk>().placeAt(event.position), event, workshop_);
        reshaping_->hasMoved = true;
    }
    Morph* morph = drag_ ? editor.morphWithId(drag_->morph) : nullptr;
    if (morph == nullptr || morph->owner() == nullptr) return;
    const Vec2 to = transformTo(*morph->owner()).apply(event.position);
    const Vec2 before = drag_->from - drag_->position;
    const Vec2 after = to - drag_->position;
    switch (drag_->grip) {
        case Grip::grab:
        case Grip::move:
        case Grip::duplicate: {
            // By whole steps, so that walls which met can meet again.
            const bool snaps = morph->owner() == &workshop_.playground();
            const Vec2 offset =
                snaps ? snapped(to - drag_->from, event, workshop_) : to - drag_->from;
            if (drag_->position + offset != morph->position())
                editor.move(*morph, drag_->position + offset);
            return;
        }
        case Grip::rotate: {
            const double degrees =
                (drag_->heading + after.angle() - before.angle()).wrapped().inDegrees();
            return editor.turn(*morph,
                               Angle::degrees(event.shift ? degrees : 5 * std::round(degrees / 5)));
        }
        case Grip::resize: {
            const double factor = after.length() / std::max(1e-9, before.length());
            if (!isSized(*morph))
                return editor.scale(*morph, std::clamp(drag_->scale * factor, 0.05, 50.0));
            const Vec2 size = drag_->size + morph->transform().unturn(to - drag_->from);
            return editor.resize(*morph, {std::max(16.0, size.x), std::max(16.0, size.y)});
        }
        default: return;
    }
}

void Halo::endReshaping(const Reshaping& reshaping) {
    if (auto* sprite = dynamic_cast<Sprite*>(workshop_.editor().morphWithId(reshaping.sprite)))
        workshop_.editor().reshape(*sprite, reshaping.outline);
}

void Halo::endDrag(const Event& event) {
    Editor& editor = workshop_.editor();
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    const std::optional<Reshaping> reshaping = std::exchange(reshaping_, std::nullopt);
    Morph* morph = drag && event.strength > 0 ? editor.morphWithId(drag->morph) : nullptr;
    workshop_.attempt([&] {
        if (reshaping && reshaping->hasMoved && event.strength > 0) endReshaping(*reshaping);
        if (morph == nullptr) return;
        if (drag->grip == Grip::grab) return drop(*morph);
        if (gripAt(event.position) != drag->grip) return;
        if (drag->grip == Grip::remove) editor.remove(*morph);
        if (drag->grip == Grip::recolor) offerColors(morph->id());
        if (drag->grip == Grip::inspect) workshop_.part<Inspector>().present();
    });
    editor.endGesture();
}

// A sprite goes to whatever its middle is over, and a widget to the nearest that lays things out.
void Halo::drop(Morph& morph) {
    if (morph.isWithin(workshop_.root())) return;
    Playground& playground = workshop_.playground();
    const bool isInGame = morph.stage() == &playground;
    Morph* target = workshop_.part<Desk>().pick(
        morph.transformTo(*this).apply(morph.localBounds().center()), &morph);
    if (isInGame) {
        if (isFloor(*target) || target->stage() != &playground) target = &playground;
    } else {
        while (target != &workshop_.world() &&
               (target->stage() == &playground ||
                !(detail::isKindOf<LineLayout>(*target) || detail::isKindOf<Panel>(*target))))
            target = target->owner();
    }
    if (target == morph.owner()) return;
    workshop_.editor().regroup(morph, *target);
    workshop_.say(
        fmt::format("{} is now within {}", workshop_.titleOf(morph), workshop_.titleOf(*target)));
}

void Halo::offerColors(EntityId morph) {
    constexpr std::array<std::pair<const char*, Color>, 11> colors{
        {{"Red", Color::hex(0xd9483b)},
         {"Orange", Color::hex(0xf08c3a)},
         {"Gold", Color::hex(0xffd866)},
         {"Green", Color::hex(0x5aa84f)},
         {"Teal", Color::hex(0x3aa8a0)},
         {"Blue", Color::hex(0x4a7fd9)},
         {"Violet", Color::hex(0x9a5fd0)},
         {"Brown", Color::hex(0x7a5a3c)},
         {"White", Color::hex(0xf4ead5)},
         {"Black", Color::hex(0x14161c)},
         {"None", Color::clear()}}};
    std::vector<Menu::Choice> choices;
    choices.reserve(colors.size());
    for (const auto& each : colors) {
        const auto paint = [&editor = workshop_.editor(), morph, color = each.second] {
            if (Morph* still = editor.morphWithId(morph)) editor.recolor(*still, color);
        };
        choices.push_back({each.first, paint, {}, each.second});
    }
    workshop_.offer("Recolour", std::move(choices));
}

void Halo::pressKnob(std::size_t knob, bool removes) {
    const Sprite& sprite = *selectedSprite();
    Reshaping reshaping{sprite.id(), sprite.placedShape().corners(), (knob + 1) / 2};
    std::vector<Vec2>& outline = reshaping.outline;
    const auto at = outline.begin() + static_cast<std::ptrdiff_t>(reshaping.corner);
    if (removes && knob % 2 == 1) return;
    if (removes) {
        outline.erase(at);
        return endReshaping(reshaping);
    }
    if (knob % 2 == 1)
        outline.insert(at, (outline[knob / 2] + outline[reshaping.corner % outline.size()]) / 2);
    reshaping_ = std::move(reshaping);
}

void Halo::press(const Event& event) {
    if (drag_ || reshaping_) return;
    if (const std::optional<Grip> grip = gripAt(event.position)) {
        if (event.key == Key::mouseLeft) beginDrag(*grip, event.position);
    } else if (const std::optional<std::size_t> knob = knobAt(event.position)) {
        pressKnob(*knob, event.key == Key::mouseRight);
    }
}

// Over a panel, it would hide what it is there to change. But a widget's must show.
void Halo::refresh() {
    const Morph* morph = workshop_.selected();
    const bool isOverTools =
        morph != nullptr && morph->id() >= firstInterfaceId && morph->stage() != morph;
    if (isOverTools) {
        const std::vector<Morph*> all = workshop_.root().submorphs();
        comeToFront();
        for (Morph* each : all) {
            if (detail::isKindOf<Menu>(*each)) each->comeToFront();
        }
    } else {
        goBehind();
        workshop_.part<Desk>().goBehind();
    }
}

bool Halo::containsPoint(Vec2 local) const { return gripAt(local) || knobAt(local); }

bool Halo::wantsEvent(const Event& event) const {
    return event.kind == EventKind::pointerDown && event.key != Key::mouseMiddle;
}

void Halo::handleEvent(const Event& event) {
    workshop_.attempt([&] {
        if (event.kind == EventKind::pointerDown) press(event);
        if (event.kind == EventKind::pointerMove) dragTo(event);
        if (event.kind == EventKind::pointerUp) endDrag(event);
    });
}

}  // namespace errant::tools
