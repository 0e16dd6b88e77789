#pragma once

#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

/// A morph for the world, which draws a playground's mesh and its journeys' paths over it. The mesh
/// is that of the agent last under the pointer, else of the hero, else of any who is travelling.
/// `Game` shows one on F3.
class MeshOverlay : public Morph {
public:
    MeshOverlay(World& world, Playground& playground) : world_(world), playground_(playground) {}

    void step(Seconds dt) override;
    void drawOn(Canvas& canvas) const override;

private:
    World& world_;
    Handle<Playground> playground_;
    Handle<Sprite> subject_;
};

}  // namespace errant
