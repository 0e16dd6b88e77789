#pragma once

#include "playground/spread_sort.hpp"

#include <errant/graphics/display_list.hpp>
#include <errant/playground/playground_component.hpp>

namespace errant {

/// Draws a playground's morphs, and finds which one is drawn at a point. Both go through the same
/// walk, so a click picks exactly what is seen.
class Playground::Drawing {
public:
    explicit Drawing(Playground& playground) : playground_(playground) {}

    /// `canvas` is in the playground's coordinates.
    void draw(const Canvas& canvas);
    /// `point` is in the playground morph's own.
    Morph* pick(Vec2 point);

private:
    struct Queued {
        double y;
        EntityId id;
        Sprite* sprite;
    };

    [[nodiscard]] bool isShown(const Morph& morph) const;
    [[nodiscard]] bool isBlended(const Sprite& sprite) const;
    [[nodiscard]] Vec2 blendedPlace(const Sprite& sprite) const;
    [[nodiscard]] Transform blended(const Sprite& sprite) const;
    [[nodiscard]] Canvas canvasFor(const Sprite& sprite, const Canvas& ground) const;
    void paintGround(const Canvas& canvas);
    void queueSprites(const Canvas& canvas);
    template <class Visit>
    void forEachDrawn(const Canvas& canvas, const Visit& visit);
    template <class Visit>
    static void forEachAttached(Morph& morph, const Canvas& ownerCanvas, const Visit& visit);

    Playground& playground_;
    /// For one walk. Picking needs no shading.
    Veil* veil_ = nullptr;
    const Veil* shading_ = nullptr;
    std::vector<Queued> queue_;
    SpreadSort<Queued> sort_;
    std::vector<Morph*> loose_;
    DisplayList probe_;
};

}  // namespace errant
