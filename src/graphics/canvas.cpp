#include "graphics/canvas_internals.hpp"

namespace errant {

Canvas::Canvas(DisplayList& list) : list_(&list) {
    detail::Surface whole;
    whole.clip = {{}, list.size()};
    surface_ = &list.addSurface(whole);
}

Canvas Canvas::unturned() const {
    Canvas next = *this;
    next.toView_.axis = {pixelsPerUnit_, 0};
    return next;
}

Canvas Canvas::faded(double opacity) const {
    Canvas next = *this;
    next.opacity_ = Color{}.withAlpha(opacity * opacity_ / 255).a;
    return next;
}

Canvas Canvas::tinted(Color tint) const {
    Canvas next = *this;
    next.tint_ = tint;
    return next;
}

Canvas Canvas::clipped(const Rect& area) const {
    detail::Surface surface = *surface_;
    surface.clip = surface.clip.cut(projection(height_).bounds(area.corners()));
    Canvas next = *this;
    next.surface_ = &list_->addSurface(surface);
    return next;
}

Canvas Canvas::on(GroundLayer layer) const {
    Canvas next = *this;
    next.height_ = 0;
    next.layer_ = static_cast<std::int16_t>(layer);
    return next;
}

Canvas Canvas::overlay() const {
    Canvas next = *this;
    next.layer_ = overlayLayer;
    return next;
}

Canvas Canvas::inPlayground() const {
    Canvas next = *this;
    next.toView_ = surface_->ground * Transform{.origin = -surface_->scene.center};
    next.pixelsPerUnit_ = surface_->ground.scale();
    next.metresPerUnit_ = 1;
    return next;
}

Canvas Canvas::openScene(const Rect& area, const Scene& scene) const {
    const Transform toPixels = projection(height_);
    const Rect clip = surface_->clip.cut(toPixels.bounds(area.corners()));
    Canvas next = *this;
    next.surface_ = &list_->addSurface({.clip = clip,
                                        .center = toPixels.apply(area.center()),
                                        .rise = scene.tilt * scene.zoom * toPixels.scale(),
                                        .scene = scene,
                                        .ground = {.axis = toPixels.axis * scene.zoom},
                                        .firstLayer = list_->addBatches(overlayLayer + 1, clip)});
    next.height_ = 0;
    next.layer_ = byHeight;
    return next.inPlayground();
}

const Scene& Canvas::scene() const { return surface_->scene; }

Vec2 Canvas::toPixels(Vec2 point) const { return projection(height_).apply(point); }

Rect Canvas::visibleArea() const {
    return Transform{}.within(projection(height_)).bounds(surface_->clip.corners());
}

bool Canvas::sees(Vec2 center, double radius, double top) const {
    const double highest = height_ + top * metresPerUnit_;
    const Rect line = Rect::around(toPixels(center), 0).joined(projection(highest).apply(center));
    return surface_->clip.touches(
        line.grown(radius * pixelsPerUnit_ * (1 + surface_->scene.lean * highest)));
}

Vec2 Canvas::towardsSun() const {
    return toView_.unturn(surface_->ground.turn(-surface_->scene.sunlight.shadow)).normalized();
}

void Canvas::fill(const ConvexPolygon& polygon, Color color) const {
    const Transform toPixels = projection(height_);
    const double growth = 1 + surface_->scene.lean * height_;
    if (inView(toPixels.origin, polygon.outerRadius() * pixelsPerUnit_ * growth)) {
        fan(polygon.vertices(), toPixels, paint(color));
    }
}

}  // namespace errant
