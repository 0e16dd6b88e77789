#pragma once

#include <errant/widgets/label.hpp>

#include <functional>

namespace errant {

/// Pressed by a click, or by Enter or Space once Tab has given it the focus.
class Button : public Morph {
public:
    /// A function cannot be saved. For a button within a playground, override `pressed` instead.
    explicit Button(std::string text = {}, std::function<void()> action = {});

    [[nodiscard]] Label& label() const { return *label_; }
    [[nodiscard]] bool isEnabled() const { return enabled_; }
    void setEnabled(bool enabled) { enabled_ = enabled; }

    void drawOn(Canvas& canvas) const override;
    void layOut() override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;
    void describe(Fields& fields) override;

protected:
    void drawSubmorphs(const Canvas& canvas) override;
    /// Calls the action.
    virtual void pressed();

private:
    std::function<void()> action_;
    Handle<Label> label_;
    bool enabled_ = true;
    bool hovered_ = false;
    bool focused_ = false;
    bool held_ = false;
};

}  // namespace errant
