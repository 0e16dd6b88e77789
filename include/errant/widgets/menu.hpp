#pragma once

#include <errant/graphics/text.hpp>
#include <errant/widgets/scroll_list.hpp>

namespace errant {

/// Pops up a list of choices, and has the pointer and the keyboard until one is made. Typing
/// narrows it. Escape or a click elsewhere dismisses it. Either way it then removes itself. It
/// belongs in the interface: `world.add<Menu>("Go where?", choices, world.hand().position())`.
class Menu : public Morph {
public:
    struct Choice {
        std::string text{};
        /// It is called after the menu has gone.
        std::function<void()> action{};
        std::string detail{};
        std::optional<Color> swatch{};
    };

    /// It opens at `corner`, or as near as it fits within its owner.
    Menu(std::string title, std::vector<Choice> choices, Vec2 corner);

    [[nodiscard]] ScrollList& list() const { return *list_; }

    void justAdded() override;
    void drawOn(Canvas& canvas) const override;
    [[nodiscard]] bool containsPoint(Vec2 /*local*/) const override { return true; }
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;
    void describe(Fields& fields) override;

private:
    void narrow();
    void dismiss();

    std::string title_;
    std::string typed_;
    std::vector<Choice> choices_;
    /// The indices of those that fit what has been typed.
    std::vector<std::size_t> offered_;
    TextLayout heading_;
    Handle<ScrollList> list_;
    Handle<Morph> formerFocus_;
};

/// True if `text` has `part` in it, whatever the case of the letters from A to Z.
bool hasWords(std::string_view text, std::string_view part);

}  // namespace errant
