#pragma once

#include <errant/morphic/key.hpp>

#include <functional>
#include <map>
#include <string_view>
#include <vector>

namespace errant {

/// What sets off an action: a key, or whichever key is at a place on the keyboard.
struct KeyBinding {
    KeyBinding(Key bound) : key(bound) {}
    /// The key where a US keyboard has `place`: W there, Z on a French one.
    static KeyBinding at(Key place) {
        KeyBinding binding(place);
        binding.byPlace = true;
        return binding;
    }

    bool operator==(const KeyBinding&) const = default;

    Key key;
    bool byPlace = false;
};

/// The bindings that a player has chosen in place of the game's, by action.
using Rebindings = std::map<std::string, std::vector<KeyBinding>, std::less<>>;

/// Named input actions, and the keys, buttons and sticks that are bound to them. At first "left",
/// "right", "up" and "down" are bound to the places of WASD, the arrows and the gamepad.
///
/// This belongs to the interface. Game logic reads `Playground::controls()`, which a replay feeds.
class Actions {
public:
    using Listener = std::function<void(std::string_view action, double strength)>;

    /// `changed` is told of every new strength.
    explicit Actions(Listener changed = {});

    /// Replaces the game's bindings for the action. A key may serve several actions. Any that the
    /// player has chosen for it still come first.
    void bind(std::string_view action, std::vector<KeyBinding> bindings);
    /// For a ready-made widget: binds those of the keys that the game has left free, unless it has
    /// bound the action.
    void bindIfFree(std::string_view action, std::vector<KeyBinding> bindings);
    /// Binds the next key that the player presses, in place of the first of that device. Escape
    /// cancels.
    void rebindToNextKey(std::string_view action);
    [[nodiscard]] bool isRebinding() const { return !rebinding_.empty(); }
    /// Binds as the player's choice. Choosing the game's own bindings forgets that choice.
    void rebind(std::string_view action, std::vector<KeyBinding> bindings);
    /// Those of an action that the game has not named do nothing until it does.
    [[nodiscard]] const Rebindings& rebindings() const { return rebindings_; }
    void setRebindings(Rebindings rebindings);

    /// Every action that has been bound or given a response, oldest first.
    [[nodiscard]] std::vector<std::string> names() const;
    /// The player's, or else the game's.
    [[nodiscard]] std::vector<KeyBinding> bindingsOf(std::string_view action) const;
    /// The game's, whatever the player has chosen.
    [[nodiscard]] std::vector<KeyBinding> defaultsOf(std::string_view action) const;
    /// The key that a binding means on this keyboard.
    [[nodiscard]] Key keyOf(const KeyBinding& binding) const;
    [[nodiscard]] std::vector<Key> keysOf(std::string_view action) const;
    [[nodiscard]] bool isBound(Key key) const;
    /// True if a key of the action also serves another, bar `except`. A ready-made widget then
    /// leaves it to the game.
    [[nodiscard]] bool sharesKey(std::string_view action, std::string_view except = {}) const;
    /// The name of the first key bound, on the device last used if there is one; else "unbound".
    [[nodiscard]] std::string prompt(std::string_view action) const;

    /// From 0 to 1.
    [[nodiscard]] double strength(std::string_view action) const;
    [[nodiscard]] bool isHeld(std::string_view action) const { return strength(action) > 0; }
    /// For the interface's own actions, such as pausing or zooming.
    void onPress(std::string_view action, std::function<void()> respond);

    void forgetResponses();

    // What the hand and the platform call.

    void setKey(Key key, double strength);
    void releaseAll();
    void setLayout(const KeyboardLayout& layout);

private:
    struct Action {
        std::string name;
        std::vector<KeyBinding> bindings{};
        std::vector<std::function<void()>> responses{};
        double strength = 0;
    };

    [[nodiscard]] const Action* find(std::string_view name) const;
    Action& ensure(std::string_view name);
    [[nodiscard]] const std::vector<KeyBinding>& inForce(const Action& action) const;
    [[nodiscard]] bool serves(Key key, const Action& action) const;
    void finishRebinding(Key key);
    void update();

    Listener changed_;
    std::vector<Action> actions_;
    Rebindings rebindings_;
    std::array<double, keyCount> keys_{};
    KeyboardLayout layout_;
    std::string rebinding_;
    bool usingGamepad_ = false;
};

}  // namespace errant
