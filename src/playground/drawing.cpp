#include "playground/drawing.hpp"

namespace errant {

bool Playground::Drawing::isShown(const Morph& morph) const {
    const Morph* each = &morph;
    while (each != &playground_ && each->isVisible()) each = each->owner();
    return each == &playground_;
}

Transform Playground::Drawing::blended(const Sprite& sprite) const {
    if (!sprite.movedLastTick() || playground_.isPaused()) return sprite.placement_;
    const double blend = playground_.blend();
    const Vec2 axis = sprite.placement_.axis;
    const Vec2 origin = lerp(sprite.previous_.origin, sprite.place(), blend);
    if (axis == sprite.previous_.axis || axis.dot(sprite.previous_.axis) <= 0) return {origin, axis};
    return {origin, lerp(sprite.previous_.axis, axis, blend).normalized() * axis.length()};
}

Canvas Playground::Drawing::canvasFor(const Sprite& sprite, const Canvas& ground) const {
    const bool isBlended = sprite.movedLastTick() && !playground_.isPaused();
    const double feet = isBlended ? std::lerp(sprite.previousFeet_, sprite.feet_, playground_.blend()) : sprite.feet_;
    return ground.raised(feet).transformed(blended(sprite));
}

void Playground::Drawing::paintGround(const Canvas& canvas) {
    paintGuarded(playground_, canvas.on(GroundLayer::marks));
    for (const detail::Roster::Entry& entry : playground_.painters_.settle()) {
        if (entry.morph == nullptr || !isShown(*entry.morph)) continue;
        const Sprite* sprite = asSprite(*entry.morph);
        const Transform placement = sprite != nullptr ? blended(*sprite) : entry.morph->transformTo(playground_);
        paintGuarded(*entry.morph, canvas.transformed(placement).on(GroundLayer::marks));
    }
}

void Playground::Drawing::queueSprites(const Canvas& canvas) {
    const double shadowLength = canvas.scene().sunlight.shadow.length();
    queue_.clear();
    const auto consider = [&](Sprite& sprite) {
        const double scale = sprite.placement_.scale();
        const double top = sprite.feet_ + sprite.drawnTop_ * scale;
        const Vec2 place = blended(sprite).origin;
        if (canvas.sees(place, sprite.drawnRadius_ * scale + top * shadowLength, top) && isShown(sprite)) {
            queue_.push_back({place.y, sprite.id(), &sprite});
        }
    };
    const Rect area = canvas.visibleArea().grown(playground_.reach_ * std::max(1.0, shadowLength));
    for (const SpatialIndex::Entry* entry : playground_.space_.index_.touching(area)) {
        if (Sprite& sprite = Space::spriteOf(*entry); !sprite.isFarReaching_) consider(sprite);
    }
    for (const detail::Roster::Entry& entry : playground_.farReaching_.settle()) consider(static_cast<Sprite&>(*entry.morph));
    // The id settles ties, and is saved, so two sprites never swap for no reason.
    std::ranges::sort(queue_, [](const Queued& a, const Queued& b) { return a.y != b.y ? a.y < b.y : a.id < b.id; });
}

// Morphs that are not sprites, such as a label on one, are drawn as in the interface.
template <class Visit>
void Playground::Drawing::forEachAttached(Morph& morph, const Canvas& ownerCanvas, const Visit& visit) {
    if (isSprite(morph) || !morph.isVisible()) return;
    const Canvas canvas = ownerCanvas.transformed(morph.transform());
    visit(morph, canvas);
    for (Morph* each = morph.firstSubmorph(); each != nullptr; each = each->nextSibling()) forEachAttached(*each, canvas, visit);
}

template <class Visit>
void Playground::Drawing::forEachDrawn(const Canvas& canvas, const Visit& visit) {
    queueSprites(canvas);
    for (const Queued& queued : queue_) {
        Sprite& sprite = *queued.sprite;
        const Canvas own = canvasFor(sprite, canvas);
        visit(sprite, own.tinted(sprite.tint_));
        for (Morph* each = sprite.firstSubmorph(); each != nullptr; each = each->nextSibling()) {
            forEachAttached(*each, own.raised(sprite.height_).unturned().overlay(), visit);
        }
    }
    loose_.clear();
    for (const detail::Roster::Entry& entry : playground_.others_.settle()) {
        if (entry.morph->owner() == &playground_) loose_.push_back(entry.morph);
    }
    std::ranges::sort(loose_, {}, [](const Morph* morph) { return rankOf(*morph); });
    for (Morph* morph : loose_) forEachAttached(*morph, canvas.overlay(), visit);
}

void Playground::Drawing::draw(const Canvas& canvas) {
    paintGround(canvas);
    forEachDrawn(canvas, [](Morph& morph, const Canvas& own) { drawGuarded(morph, own); });
}

Morph* Playground::Drawing::pick(Vec2 point) {
    // Each morph is drawn alone on a frame of one pixel, which culls nearly all of it.
    constexpr Vec2 middle{0.5, 0.5};
    probe_.beginFrame({1, 1});
    const Canvas canvas = Canvas(probe_).at(middle - point).openScene(playground_.localBounds(), playground_.scene());
    Morph* top = nullptr;
    auto topLayer = static_cast<std::size_t>(GroundLayer::light) + 1;
    forEachDrawn(canvas, [&](Morph& morph, const Canvas& own) {
        drawGuarded(morph, own);
        const std::optional<std::size_t> layer = probe_.topBatchAt(middle);
        if (layer && *layer >= topLayer) {
            top = &morph;
            topLayer = *layer;
        }
        probe_.eraseTriangles();
    });
    return top;
}

}  // namespace errant
