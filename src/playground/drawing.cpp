#include "playground/drawing.hpp"

#include <errant/playground/perception.hpp>

namespace errant {
namespace {

// Sprites are visited in order of place, which is no order in memory.
constexpr std::size_t lookAhead = 8;

void prefetch(const Sprite& sprite) {
    for (std::size_t offset = 0; offset < sizeof sprite; offset += 64)
        __builtin_prefetch(reinterpret_cast<const char*>(&sprite) + offset);
}

// The one tint that does as much as these two, one after the other.
Color under(Color first, Color second) {
    const double alpha = second.alpha() + first.alpha() * (1 - second.alpha());
    return first.mixed(second, alpha > 0 ? second.alpha() / alpha : 0).withAlpha(alpha);
}

}  // namespace

bool Playground::Drawing::isShown(const Morph& morph) const {
    const Morph* each = &morph;
    while (each != &playground_ && each->isVisible()) each = each->owner();
    return each == &playground_;
}

bool Playground::Drawing::isBlended(const Sprite& sprite) const {
    return sprite.movedLastTick() && !playground_.isPaused();
}

Vec2 Playground::Drawing::blendedPlace(const Sprite& sprite) const {
    return isBlended(sprite) ? lerp(sprite.previous_.origin, sprite.place(), playground_.blend())
                             : sprite.place();
}

Transform Playground::Drawing::blended(const Sprite& sprite) const {
    Vec2 axis = sprite.placement_.axis;
    if (isBlended(sprite) && axis != sprite.previous_.axis && axis.dot(sprite.previous_.axis) > 0) {
        axis = lerp(sprite.previous_.axis, axis, playground_.blend()).normalized() * axis.length();
    }
    return {blendedPlace(sprite), axis};
}

[[gnu::flatten]] Canvas Playground::Drawing::canvasFor(const Sprite& sprite,
                                                       const Canvas& ground) const {
    const double toGo =
        isBlended(sprite) ? (sprite.feet_ - sprite.previousFeet_) * (1 - playground_.blend()) : 0;
    return ground.raised(sprite.feet_ - toGo).transformed(blended(sprite));
}

void Playground::Drawing::paintGround(const Canvas& canvas) {
    paintGuarded(playground_, canvas.on(GroundLayer::marks));
    for (const detail::Roster::Entry& entry : playground_.painters_.settle()) {
        if (entry.morph == nullptr || !isShown(*entry.morph)) continue;
        const Sprite* sprite = asSprite(*entry.morph);
        if (veil_ != nullptr && sprite != nullptr && Perception::isCreature(*sprite) &&
            veil_->hides(*sprite))
            continue;
        const Transform placement =
            sprite != nullptr ? blended(*sprite) : entry.morph->transformTo(playground_);
        paintGuarded(*entry.morph, canvas.transformed(placement).on(GroundLayer::marks));
    }
}

void Playground::Drawing::queueSprites(const Canvas& canvas) {
    const double shadowLength = canvas.scene().sunlight.shadow.length();
    const Rect view = canvas.visibleArea();
    queue_.clear();
    const auto consider = [&](Sprite& sprite) {
        const Vec2 place = blendedPlace(sprite);
        const auto reachesView = [&] {
            const double scale = sprite.placement_.scale();
            const double top = sprite.feet_ + sprite.drawnTop_ * scale;
            return canvas.sees(place, sprite.drawnRadius_ * scale + top * shadowLength, top);
        };
        if ((view.contains(place) || reachesView()) && isShown(sprite) &&
            (veil_ == nullptr || !veil_->hides(sprite)))
            queue_.push_back({place.y, sprite.id(), &sprite});
    };
    const SpatialIndex::Matches near = playground_.space_.index_.touching(
        view.grown(playground_.reach_ * std::max(1.0, shadowLength)));
    for (std::size_t i = 0; i < near.size(); ++i) {
        if (i + lookAhead < near.size()) prefetch(Space::spriteOf(*near[i + lookAhead]));
        if (Sprite& sprite = Space::spriteOf(*near[i]); !sprite.isFarReaching_) consider(sprite);
    }
    for (const detail::Roster::Entry& entry : playground_.farReaching_.settle())
        consider(static_cast<Sprite&>(*entry.morph));
    // The id settles ties, and is saved, so two sprites never swap for no reason.
    sort_(
        queue_, view.min.y, view.max.y, [](const Queued& queued) { return queued.y; },
        [](const Queued& a, const Queued& b) { return a.y != b.y ? a.y < b.y : a.id < b.id; });
}

// Morphs that are not sprites, such as a label on one, are drawn as in the interface.
template <class Visit>
void Playground::Drawing::forEachAttached(Morph& morph, const Canvas& ownerCanvas,
                                          const Visit& visit) {
    if (isSprite(morph) || !morph.isVisible()) return;
    const Canvas canvas = ownerCanvas.transformed(morph.transform());
    visit(morph, canvas);
    for (Morph* each = morph.firstSubmorph(); each != nullptr; each = each->nextSibling())
        forEachAttached(*each, canvas, visit);
}

template <class Visit>
void Playground::Drawing::forEachDrawn(const Canvas& canvas, const Visit& visit) {
    queueSprites(canvas);
    for (std::size_t i = 0; i < queue_.size(); ++i) {
        if (i + lookAhead < queue_.size()) prefetch(*queue_[i + lookAhead].sprite);
        Sprite& sprite = *queue_[i].sprite;
        const Canvas own = canvasFor(sprite, canvas);
        const Color tint =
            shading_ != nullptr ? under(shading_->tintOf(sprite), sprite.tint_) : sprite.tint_;
        visit(sprite, tint.a == 0 ? own : own.tinted(tint));
        for (Morph* each = sprite.firstSubmorph(); each != nullptr; each = each->nextSibling()) {
            if (!isSprite(*each))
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
    shading_ = veil_ = playground_.veil();
    if (veil_ != nullptr) veil_->beginFrame(canvas);
    paintGround(canvas);
    forEachDrawn(canvas, [](Morph& morph, const Canvas& own) { drawGuarded(morph, own); });
    if (veil_ != nullptr) veil_->paintOver(canvas);
    std::erase(playground_.guests_, Handle<Morph>());
    for (const Handle<Morph>& guest : playground_.guests_) {
        if (guest->isVisible()) paintGuarded(*guest, canvas.on(GroundLayer::light));
    }
}

Morph* Playground::Drawing::pick(Vec2 point) {
    // Each morph is drawn alone on a frame of one pixel, which culls nearly all of it.
    constexpr Vec2 middle{0.5, 0.5};
    veil_ = playground_.veil();
    shading_ = nullptr;
    probe_.beginFrame({1, 1});
    const Canvas canvas =
        Canvas(probe_).at(middle - point).openScene(playground_.localBounds(), playground_.scene());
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
    // One that is only paint on the ground, such as a pen or a pool, is picked by its shape.
    const Vec2 ground = playground_.contentTransform().unapply(point);
    for (auto queued = queue_.rbegin(); top == nullptr && queued != queue_.rend(); ++queued) {
        Sprite& sprite = *queued->sprite;
        if (sprite.feet_ <= 0 && sprite.containsPoint(sprite.placement_.unapply(ground)))
            top = &sprite;
    }
    return top;
}

}  // namespace errant
