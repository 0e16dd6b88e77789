#pragma once

#include "tools/parts.hpp"

namespace errant::tools {

/// The ring of handles about the selected morph, and those on the corners of its shape. Points are
/// those of the tools.
class Halo final : public Morph, public Refreshed {
public:
    enum class Grip : std::uint8_t {
        remove,
        grab,
        move,
        duplicate,
        inspect,
        recolor,
        rotate,
        resize
    };

    explicit Halo(Workshop& workshop) : workshop_(workshop) {}

    /// Empty if the selected morph has no such handle.
    [[nodiscard]] std::optional<Vec2> pointOf(Grip grip) const;
    void beginDrag(Grip grip, Vec2 point);
    void dragTo(const Event& event);
    void endDrag(const Event& event);

    void refresh() override;
    void drawOn(Canvas& canvas) const override;
    [[nodiscard]] bool containsPoint(Vec2 local) const override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;
    /// It always fills the tools.
    void describe(Fields& fields) override { describeContents(fields); }

private:
    /// What the morph was like when the drag began.
    struct Drag {
        Grip grip;
        EntityId morph;
        /// In its owner's coordinates, as is its position.
        Vec2 from;
        Vec2 position;
        Angle heading;
        double scale;
        Vec2 size;
    };
    /// An outline in the playground's coordinates, of which one corner is being dragged.
    struct Reshaping {
        EntityId sprite;
        std::vector<Vec2> outline;
        std::size_t corner;
        bool hasMoved = false;
    };

    /// The upright bounds of what shows of it, kept within reach.
    [[nodiscard]] Rect frameOf(const Morph& morph) const;
    [[nodiscard]] std::optional<Grip> gripAt(Vec2 point) const;
    /// Each corner of the shape and then the middle of its next side, if it can be reshaped.
    [[nodiscard]] std::vector<Vec2> knobs() const;
    [[nodiscard]] std::optional<std::size_t> knobAt(Vec2 point) const;
    [[nodiscard]] Sprite* selectedSprite() const;
    void press(const Event& event);
    void pressKnob(std::size_t knob, bool removes);
    void endReshaping(const Reshaping& reshaping);
    void drop(Morph& morph);
    /// True for one that is resized by its size, and not by its scale.
    static bool isSized(const Morph& morph);
    void offerColors(EntityId morph);
    void drawGrips(const Canvas& canvas, const Morph& morph) const;

    Workshop& workshop_;
    std::optional<Drag> drag_;
    std::optional<Reshaping> reshaping_;
};

}  // namespace errant::tools
