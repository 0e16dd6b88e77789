#pragma once

#include <errant/hud/tooltip.hpp>
#include <errant/morphic/world.hpp>
#include <errant/widgets/theme.hpp>

#include <functional>

namespace errant::hud {

/// One answer or one ware, which the pointer picks out and a click takes.
class ChoiceRow : public Morph, public TipSource {
public:
    struct Face {
        /// Before the text, such as a number; or else the thing's icon.
        std::string lead{};
        Handle<Sprite> thing{};
        std::string text{};
        /// At the right.
        std::string detail{};
        bool isOpen = true;
        bool isPicked = false;

        bool operator==(const Face&) const = default;
    };

    /// `respond` is told whether it is taken, or only pointed at.
    ChoiceRow(double width, std::function<void(bool isTaken)> respond)
        : width_(width), respond_(std::move(respond)) {}

    void show(Face face);

    [[nodiscard]] Tip tip() const override {
        return face_.thing ? Tip::about(*face_.thing) : Tip();
    }
    void drawOn(Canvas& canvas) const override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;

private:
    double width_;
    std::function<void(bool)> respond_;
    Face face_;
    TextLayout text_;
};

/// What a key means to a panel that has the keyboard.
enum class PanelKey : std::uint8_t { none, up, down, left, right, choose, leave };

/// The keys that walk mean nothing, bar the arrows and the pad, unless `takesWalkingKeys`.
PanelKey meaningOf(Key key, const Actions& actions, bool takesWalkingKeys = false);

/// Shows a panel with the keyboard, or hides it and gives that back.
void showWithKeyboard(Morph& panel, World& world, bool shows);

}  // namespace errant::hud
