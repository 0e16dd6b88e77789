#include "tools/desk.hpp"

#include "tools/halo.hpp"
#include "tools/overlays.hpp"

#include <errant/content/tiles.hpp>
#include <errant/motion/mesh_overlay.hpp>
#include <errant/regions/drawn_region.hpp>

namespace errant::tools {
namespace {

/// Hides a morph for as long as it exists.
class Hiding {
public:
    explicit Hiding(Morph* morph)
        : morph_(morph != nullptr && morph->isVisible() ? morph : nullptr) {
        if (morph_ != nullptr) morph_->setVisible(false);
    }
    Hiding(const Hiding&) = delete;
    Hiding& operator=(const Hiding&) = delete;
    ~Hiding() {
        if (morph_ != nullptr) morph_->setVisible(true);
    }

private:
    Morph* morph_;
};

}  // namespace

bool isFloor(const Morph& morph) {
    return morph.stage() == &morph || detail::isKindOf<LocalPower>(morph) ||
           morph.agency().find<GroundTile>() != nullptr;
}

Vec2 Desk::placeAt(Vec2 point) const {
    return keptInRange(workshop_.root().transformTo(workshop_.playground()).apply(point));
}

Morph* Desk::pick(Vec2 point, Morph* ignored) const {
    Playground& playground = workshop_.playground();
    const Vec2 place = placeAt(point);
    Morph* found = nullptr;
    {
        const Hiding tools(&workshop_.root());
        const Hiding other(ignored != nullptr && ignored->stage() != &playground ? ignored
                                                                                 : nullptr);
        found = workshop_.world().morphAtPoint(point);
    }
    // Hiding a sprite would change the game, so what is under one is found by its shape.
    if (found != nullptr && ignored != nullptr && found->isWithin(*ignored))
        found = playground.space().nearest(place, 0.2, [&](const Sprite& each) {
            return each.isVisible() && !each.isWithin(*ignored) && !isFloor(each);
        });
    if (found == nullptr) found = &playground;
    if (found->stage() != &playground || !isFloor(*found)) return found;
    auto* region = dynamic_cast<DrawnRegion*>(RegionMap::at(playground, place));
    return region != nullptr ? region : found;
}

void Desk::selectAt(Vec2 point, bool takesTools) {
    Morph* found = nullptr;
    if (takesTools) {
        const Hiding halo(&workshop_.part<Halo>());
        found = workshop_.root().morphAt(point);
    }
    if (found == nullptr || found == this) found = pick(point);
    const Morph* selected = workshop_.selected();
    const bool climbs = std::exchange(picked_, found->id()) == found->id() && selected != nullptr &&
                        found->isWithin(*selected) && selected->owner() != nullptr;
    workshop_.select(climbs ? selected->owner() : found);
}

void Desk::backOut() {
    Hand& hand = workshop_.world().hand();
    if (hand.focus() != this && workshop_.brush().kind == Brush::Kind::select) {
        hand.setFocus(this);
    } else if (!sketch_.empty()) {
        sketch_.clear();
    } else if (workshop_.brush().kind != Brush::Kind::select) {
        workshop_.setBrush({});
    } else {
        workshop_.select(nullptr);
    }
}

void Desk::refresh() {
    Playground& playground = workshop_.playground();
    playground.lens().seesAll = workshop_.shows(Overlay::everything);
    // Walking brings the view back to the hero.
    if (playground.controls().direction() != Vec2{} && !playground.isPaused() &&
        !workshop_.history().isReplaying())
        playground.lens().center.reset();
    if (!isSketching()) sketch_.clear();
    const bool showsMeshes = workshop_.shows(Overlay::meshes);
    if (meshes_ && (!showsMeshes || meshed_.get() != &playground)) meshes_->remove();
    if (!meshes_ && showsMeshes) meshes_ = add<MeshOverlay>(workshop_.world(), playground);
    meshed_ = playground;
}

void Desk::drawOn(Canvas& canvas) const {
    const Canvas ground = canvas.transformed(workshop_.playground().transformTo(*this));
    workshop_.attempt([&] {
        drawOverlays(ground, workshop_);
        if (isSketching()) sketch_.drawOn(ground);
    });
}

bool Desk::wantsEvent(const Event& event) const {
    switch (event.kind) {
        case EventKind::pointerDown: return event.key != Key::mouseMiddle;
        case EventKind::pointerMove:
        case EventKind::wheel: return true;
        case EventKind::focusGained: return event.key != Key::tab;
        case EventKind::keyDown:
            return !sketch_.empty() && (event.key == Key::enter || event.key == Key::backspace);
        default: return false;
    }
}

void Desk::press(const Event& event) {
    if (pressedKey_ != Key::none) return;
    pressedKey_ = event.key;
    pressedAt_ = draggedTo_ = event.position;
    isDragging_ = isCarrying_ = false;
    if (event.key == Key::mouseLeft && isSketching())
        sketch_.press(snapped(placeAt(event.position), event, workshop_));
}

void Desk::drag(const Event& event) {
    sketch_.moveTo(snapped(placeAt(event.position), event, workshop_));
    if (pressedKey_ == Key::none || (!isDragging_ && event.position.distanceTo(pressedAt_) < 5))
        return;
    const bool isLeft = pressedKey_ == Key::mouseLeft;
    Halo& halo = workshop_.part<Halo>();
    // Only what has the halo is dragged, so that a slip moves no wall.
    if (!std::exchange(isDragging_, true) && isLeft &&
        workshop_.brush().kind == Brush::Kind::select) {
        const Morph* selected = workshop_.selected();
        isCarrying_ = selected != nullptr && selected->stage() != selected &&
                      pick(pressedAt_)->isWithin(*selected);
        if (isCarrying_) halo.beginDrag(Halo::Grip::move, pressedAt_);
    }
    if (isCarrying_) return halo.dragTo(event);
    if (isLeft && isSketching()) return;
    const Vec2 middle = workshop_.root().size() / 2;
    workshop_.playground().lens().center =
        placeAt(middle + std::exchange(draggedTo_, event.position) - event.position);
}

void Desk::release(const Event& event) {
    if (std::exchange(pressedKey_, Key::none) != Key::mouseLeft) return;
    if (isCarrying_) return workshop_.part<Halo>().endDrag(event);
    if (event.strength <= 0) return sketch_.clear();
    if (isSketching()) return sketch_.release(isDragging_);
    if (isDragging_) return;
    if (workshop_.brush().kind == Brush::Kind::select) return selectAt(event.position, false);
    workshop_.select(&workshop_.editor().spawn(workshop_.brush().id,
                                               snapped(placeAt(event.position), event, workshop_)));
}

void Desk::zoom(const Event& event) {
    Playground& playground = workshop_.playground();
    Playground::Lens& lens = playground.lens();
    const Vec2 focus = placeAt(event.position);
    const Vec2 center = placeAt(workshop_.root().size() / 2);
    const double before = lens.zoom.value_or(playground.camera().zoom());
    lens.zoom =
        std::clamp(before * std::pow(1.15, std::clamp(event.strength, -9.0, 9.0)), 1.0, 400.0);
    lens.center = keptInRange(focus + (center - focus) * (before / *lens.zoom));
}

void Desk::handleEvent(const Event& event) {
    workshop_.attempt([&] {
        switch (event.kind) {
            case EventKind::pointerDown: return press(event);
            case EventKind::pointerMove: return drag(event);
            case EventKind::pointerUp: return release(event);
            case EventKind::wheel: return zoom(event);
            case EventKind::keyDown:
                return event.key == Key::enter ? sketch_.finish() : sketch_.takeBackCorner();
            default: break;
        }
    });
}

}  // namespace errant::tools
