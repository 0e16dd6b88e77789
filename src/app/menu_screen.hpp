#pragma once

#include "app/menu_host.hpp"
#include "app/menu_page.hpp"

#include <errant/app/menus.hpp>

#include <bitset>

namespace errant::menus {

/// True while the live tools are open. They have the keys then, and no menu shows.
bool areToolsOpen(const World& world);

/// Covers the world with a stack of pages, of which the last shows. For as long as it lasts, it
/// pauses the playground and has the pointer, the keyboard and the gamepad.
class Screen : public Morph {
public:
    /// One for the title also hides the rest of the interface, and cannot be backed out of.
    enum class Kind : std::uint8_t { title, pause };

    Screen(Kind kind, MenuHost& host, World& world, Playground& playground, MenuOptions options);

    [[nodiscard]] MenuHost& host() const { return host_; }
    [[nodiscard]] World& world() const { return world_; }
    [[nodiscard]] const MenuOptions& options() const { return options_; }
    /// True if the last key pressed here was a gamepad's.
    [[nodiscard]] bool isOnGamepad() const { return isOnGamepad_; }
    /// In the player's language.
    [[nodiscard]] std::string text(std::string_view words) const;

    /// Shows a new page, which must be given a row or a button at once.
    Page& push(Page::Plan plan);
    /// Asks before calling `action`, which the button `consent` does. It translates the words.
    void ask(std::string_view question, std::string_view detail, std::string_view consent,
             std::function<void()> action);
    /// Goes to the page before, or from the first one to the game.
    void back();
    /// Gives everything back to the game.
    void close();

    void justAdded() override;
    void step(Seconds dt) override;
    void drawOn(Canvas& canvas) const override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;

protected:
    void ownerResized() override { setSize(owner()->size()); }

private:
    /// False for a stick or a trigger that has only moved, and not just passed half way.
    bool isFreshPress(const Event& event);
    [[nodiscard]] bool isMenuKey(Key key) const;
    void pressKey(const Event& event);
    bool navigate(const Event& event);
    void hideInterface();

    Kind kind_;
    MenuHost& host_;
    World& world_;
    Handle<Playground> playground_;
    MenuOptions options_;
    std::vector<Page*> pages_;
    /// What lay over the playground when the title came up, and those of them that it has hidden.
    std::vector<Handle<Morph>> covered_;
    std::vector<Handle<Morph>> hidden_;
    Handle<Morph> formerFocus_;
    bool wasPaused_;
    bool isOnGamepad_ = false;
    std::bitset<keyCount> heldOnPad_;
    /// The key whose being held moves on through rows or values.
    Key repeating_ = Key::none;
};

}  // namespace errant::menus
