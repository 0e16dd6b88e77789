#pragma once

#include "app/menu_row.hpp"

namespace errant::menus {

/// A heading over rows, one of which is selected. It fills its owner, scrolls its rows if they do
/// not fit, and shrinks in a window that is too small even for that.
class Page : public Morph {
public:
    enum class Kind : std::uint8_t { title, panel };

    struct Plan {
        Kind kind = Kind::panel;
        /// It is also the page's name.
        std::string heading{};
        std::string text{};
        /// Of a panel, in points.
        double width = 320;
        /// If there is one, a line under the rows shows it whenever nothing else is said.
        std::string hint{};
    };

    explicit Page(Plan plan);

    template <std::derived_from<Row> T, class... Args>
    T& addRow(Args&&... args) {
        T& row = add<T>(std::forward<Args>(args)...);
        enlist(row, false);
        return row;
    }
    /// Buttons stand side by side at the foot, and never scroll. Add them after the rows.
    void addButton(std::string label, std::function<void()> action);

    [[nodiscard]] Kind kind() const { return plan_.kind; }
    [[nodiscard]] Row* selected() const { return selected_; }
    [[nodiscard]] bool isListening() const { return selected_->isListening(); }
    /// Shows a line in place of the hint, until another row is selected.
    void say(std::string message, Color color);
    [[nodiscard]] const std::string& message() const { return message_; }

    /// Moves the selection over that many rows. A single step goes round the ends.
    void moveSelection(int rows);
    void adjust(int direction);
    /// A press, move, release or turn of the wheel, with its position in the page's coordinates.
    void point(const Event& event);

    void layOut() override;
    void drawOn(Canvas& canvas) const override;

protected:
    void drawSubmorphs(const Canvas& canvas) override;
    void ownerResized() override;

private:
    void enlist(Row& row, bool isButton);
    [[nodiscard]] bool isButton(const Row* row) const;
    [[nodiscard]] Row* rowAt(Vec2 point) const;
    void select(Row* row);
    void press(const Event& event);
    void layOutTitle();
    void layOutPanel();
    [[nodiscard]] double rowsHeight() const;
    [[nodiscard]] double mostScroll() const;
    [[nodiscard]] Rect scrollTrack() const;
    void scrollTo(double offset);
    void revealSelected();
    void drawPanel(const Canvas& canvas) const;

    Plan plan_;
    std::vector<Row*> rows_;
    std::vector<Row*> buttons_;
    Row* selected_ = nullptr;
    Row* pressed_ = nullptr;
    bool isThumbHeld_ = false;
    std::string message_;
    Color messageColor_;
    TextLayout heading_;
    TextLayout text_;
    Vec2 headingCorner_;
    Vec2 textCorner_;
    Rect frame_;
    /// Where the rows show.
    Rect list_;
    double scroll_ = 0;
};

}  // namespace errant::menus
