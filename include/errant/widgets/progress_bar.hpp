#pragma once

#include <errant/morphic/morph.hpp>
#include <errant/widgets/theme.hpp>

namespace errant {

/// Shows a share of something, such as health. Tween "value" for a smooth change.
class ProgressBar : public Morph {
public:
    explicit ProgressBar(Vec2 size = {160, 10}, Color color = theme::accent) : color_(color) {
        setSize(size);
    }

    [[nodiscard]] double value() const { return value_; }
    /// It is kept from 0 to 1.
    void setValue(double value) { value_ = std::min(1.0, std::max(0.0, value)); }

    void drawOn(Canvas& canvas) const override;
    void describe(Fields& fields) override;

private:
    double value_ = 0;
    Color color_;
};

}  // namespace errant
