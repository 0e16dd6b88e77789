#pragma once

#include <errant/morphic/morph.hpp>
#include <errant/widgets/theme.hpp>

#include <functional>

namespace errant {

/// Rows of text, of which one may be selected. Only those in view cost anything. The arrows, Page
/// up, Page down, Home and End select, and Enter activates; a click does both.
class ScrollList : public Morph {
public:
    static constexpr double rowHeight = 20;

    struct Row {
        enum class Fold : std::uint8_t { none, closed, open };

        std::string text{};
        /// Beside it, as a value is beside its name.
        std::string detail{};
        Color color = theme::text;
        Color detailColor = theme::dimText;
        bool isBold = false;
        std::optional<Color> swatch{};
        /// From 0 to 1: how much of the row a bar behind it fills.
        double bar = 0;
        /// A `TreeView` sets the first, and turns a closed fold into an open one.
        int indent = 0;
        Fold fold = Fold::none;
    };
    using Response = std::function<void(std::size_t row)>;

    explicit ScrollList(Vec2 size = {200, 160}) { setSize(size); }

    void setItems(std::vector<std::string> items);
    /// `source` is asked for the rows in view, at every frame.
    void setRows(std::size_t count, std::function<Row(std::size_t index)> source);
    [[nodiscard]] std::size_t rowCount() const { return count_; }
    [[nodiscard]] Row rowAt(std::size_t index) const;
    /// Where details begin, as a share of the width. With 0, as at first, they end at the right.
    void setDetailColumn(double share) { detailColumn_ = share; }

    [[nodiscard]] std::optional<std::size_t> selected() const { return selected_; }
    /// Scrolls it into view, and calls no response.
    void select(std::optional<std::size_t> row);
    /// A function cannot be saved. Within a playground, override `justSelected` and `activated`.
    void onSelect(Response respond) { onSelect_ = std::move(respond); }
    void onActivate(Response respond) { onActivate_ = std::move(respond); }

    /// These two are in its own coordinates.
    [[nodiscard]] Rect areaOf(std::size_t row) const;
    [[nodiscard]] std::optional<std::size_t> rowUnder(Vec2 point) const;

    void drawOn(Canvas& canvas) const override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;
    void describe(Fields& fields) override;

protected:
    static constexpr double indentWidth = 13;

    virtual void justSelected(std::size_t row);
    virtual void activated(std::size_t row);
    /// Selects it as the player would.
    void choose(std::size_t row);
    /// The same row, at another index. Nothing scrolls.
    void keepSelection(std::optional<std::size_t> row) { selected_ = row; }

private:
    [[nodiscard]] double scrolled() const;
    [[nodiscard]] double mostScroll() const;
    [[nodiscard]] Rect thumb() const;
    void dragThumb(double y);
    void press(const Event& event);
    void pressKey(Key key);
    void drawRow(const Canvas& canvas, const Row& row, std::size_t index) const;

    std::vector<std::string> items_;
    std::function<Row(std::size_t)> source_;
    std::size_t count_ = 0;
    Response onSelect_;
    Response onActivate_;
    std::optional<std::size_t> selected_;
    std::optional<std::size_t> pressed_;
    std::optional<Vec2> pointer_;
    double scroll_ = 0;
    double detailColumn_ = 0;
    bool isDraggingThumb_ = false;
    bool focused_ = false;
};

}  // namespace errant
