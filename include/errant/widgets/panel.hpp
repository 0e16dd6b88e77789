#pragma once

#include <errant/morphic/morph.hpp>

namespace errant {

/// A titled window within the world. It is moved by its title, resized by its corner, and hidden by
/// its cross. With the focus, the arrows move it, Shift and the arrows resize it, and Delete hides
/// it. Override `layOut` to place its submorphs in `body`.
class Panel : public Morph {
public:
    static constexpr double titleHeight = 26;

    explicit Panel(std::string title = {}, Vec2 size = {240, 180});

    [[nodiscard]] const std::string& title() const { return title_; }
    void setTitle(std::string title) { title_ = std::move(title); }
    /// Below the title and within the margins, in its own coordinates.
    [[nodiscard]] Rect body() const;
    /// The player cannot make it smaller. At first 140 by 60.
    void setLeastSize(Vec2 size) { leastSize_ = size; }

    void drawOn(Canvas& canvas) const override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;
    void describe(Fields& fields) override;

protected:
    /// By default it hides.
    virtual void closed() { setVisible(false); }
    /// Keeps its title within reach.
    void ownerResized() override { moveTo(position()); }

private:
    enum class Drag : std::uint8_t { none, moves, resizes, closes };

    [[nodiscard]] Rect cross() const;
    void moveTo(Vec2 corner);
    void dragTo(Vec2 point);
    void resizeTo(Vec2 size);
    void press(Vec2 point);
    void pressKey(const Event& event);

    std::string title_;
    Vec2 leastSize_{140, 60};
    Drag drag_ = Drag::none;
    /// From what is dragged to the pointer.
    Vec2 grip_;
    bool focused_ = false;
    /// Where it was as that tick began. They matter only within it, and so are not described.
    Tick draggedIn_ = -1;
    Vec2 draggedFrom_;
};

}  // namespace errant
