#pragma once

#include "tools/sketch.hpp"

namespace errant::tools {

/// True for a stage, a region or a piece of ground: what things stand on.
bool isFloor(const Morph& morph);

/// Lies between the game and the panels. It takes the pointer from the game, to select, drag, draw,
/// pan and zoom with, and it shows the overlays.
class Desk final : public Morph, public Refreshed {
public:
    explicit Desk(Workshop& workshop) : workshop_(workshop), sketch_(workshop) {}

    /// The frontmost morph of the game at a point of the tools, bar `ignored` and those within it.
    [[nodiscard]] Morph* pick(Vec2 point, Morph* ignored = nullptr) const;
    /// Gives the halo to what is there, or if that or an owner has it, to the next owner.
    void selectAt(Vec2 point, bool takesTools);
    /// Gives up the sketch; or else the brush; or else the halo.
    void backOut();
    /// Where a point of the tools is in the playground.
    [[nodiscard]] Vec2 placeAt(Vec2 point) const;

    void refresh() override;
    void drawOn(Canvas& canvas) const override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;
    /// It always fills the tools.
    void describe(Fields& fields) override { describeContents(fields); }

private:
    [[nodiscard]] bool isSketching() const { return workshop_.brush().kind >= Brush::Kind::wall; }
    void press(const Event& event);
    void drag(const Event& event);
    void release(const Event& event);
    void zoom(const Event& event);

    Workshop& workshop_;
    Sketch sketch_;
    Handle<Morph> meshes_;
    /// The playground that those are of.
    Handle<Playground> meshed_;
    /// What the last click was on.
    std::optional<EntityId> picked_;
    Key pressedKey_ = Key::none;
    Vec2 pressedAt_;
    Vec2 draggedTo_;
    bool isDragging_ = false;
    bool isCarrying_ = false;
};

}  // namespace errant::tools
