#pragma once

#include <errant/morphic/morph.hpp>

#include <functional>

namespace errant {

/// A number within a range, set by dragging. Left and Right move it a step, Page up and Page down a
/// tenth of the way, and Home and End to its ends.
class Slider : public Morph {
public:
    struct Range {
        double least = 0;
        double most = 1;
        /// Its values are this far apart, from `least`. With 0 it takes any, and a key moves it by
        /// a hundredth.
        double step = 0;
    };

    Slider() : Slider(160) {}
    explicit Slider(double width) { setSize({width, 20}); }

    [[nodiscard]] const Range& range() const { return range_; }
    /// Throws if it is not finite, runs backwards or has a negative step.
    void setRange(const Range& range);
    [[nodiscard]] double value() const { return value_; }
    /// It is kept within the range. It calls no response.
    void setValue(double value);
    [[nodiscard]] bool isDragged() const { return isDragged_; }
    /// A function cannot be saved. Within a playground, override `changed`.
    void onChange(std::function<void(double value)> respond) { onChange_ = std::move(respond); }

    void drawOn(Canvas& canvas) const override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;
    void describe(Fields& fields) override;

protected:
    virtual void changed();

private:
    void slideTo(double value);
    void pressKey(Key key);

    Range range_;
    double value_ = 0;
    std::function<void(double)> onChange_;
    bool isDragged_ = false;
    bool focused_ = false;
};

}  // namespace errant
