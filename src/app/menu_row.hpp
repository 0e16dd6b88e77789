#pragma once

#include <errant/graphics/text.hpp>
#include <errant/morphic/morph.hpp>

#include <functional>

namespace errant::menus {

class Page;

/// Draws one line, made smaller if it would not fit, in the middle of the height of `area`.
void drawLine(const Canvas& canvas, const Rect& area, std::string_view text, TextStyle style);

/// A line of a page, named by what it says. The page gives it its width and the player's input.
class Row : public Morph {
public:
    Row(std::string label, double height);

    [[nodiscard]] virtual bool isSelectable() const { return true; }
    /// By Enter, or by a click.
    virtual void activate() {}
    /// By Left, which is -1, or Right.
    virtual void adjust(int /*direction*/) {}
    /// The pointer is pressed, or has moved since, at this distance from the row's left.
    virtual void dragTo(double /*x*/) {}
    /// The pointer is released, on the row or off it.
    virtual void drop() {}
    /// While it is, every key and button goes to `hear`, where none means "never mind".
    [[nodiscard]] virtual bool isListening() const { return false; }
    virtual void hear(Key /*key*/) {}

    /// Draws the highlight and the label.
    void drawOn(Canvas& canvas) const override;

protected:
    [[nodiscard]] Page& page() const;
    [[nodiscard]] bool isSelected() const;
    /// The part to the right of the label.
    [[nodiscard]] Rect controlArea() const;
};

/// The name of the rows that follow it.
class SectionRow : public Row {
public:
    explicit SectionRow(std::string label) : Row(std::move(label), 30) {}

    [[nodiscard]] bool isSelectable() const override { return false; }
    void drawOn(Canvas& canvas) const override;
};

/// Something to do: a button on a panel, and bare words on the title screen.
class ChoiceRow : public Row {
public:
    ChoiceRow(std::string label, std::function<void()> action)
        : Row(std::move(label), 44), action_(std::move(action)) {}

    void activate() override { action_(); }
    void drawOn(Canvas& canvas) const override;

private:
    std::function<void()> action_;
};

}  // namespace errant::menus
