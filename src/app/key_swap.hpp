#pragma once

#include <errant/morphic/actions.hpp>

#include <optional>
#include <span>

namespace errant::menus {

/// Another action that had the key which the player chose.
struct KeyClash {
    std::string action;
    /// True if that action may not be rebound, so that nothing was changed.
    bool isRefused = false;
    /// What it got in exchange; none if there was nothing to give.
    Key given = Key::none;
};

/// Binds `key` to `action` in place of its first key on that device, which goes to any of
/// `rebindable` that had `key`. Actions to which the game itself gave the key go on sharing it.
std::optional<KeyClash> bindBySwapping(Actions& actions, const std::string& action, Key key,
                                       std::span<const std::string> rebindable);

}  // namespace errant::menus
