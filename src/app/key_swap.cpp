#include "app/key_swap.hpp"

#include <algorithm>

namespace errant::menus {
namespace {

using BindingList = std::vector<KeyBinding>;

BindingList::iterator findBindingTo(Key key, BindingList& bindings, const Actions& actions) {
    return std::ranges::find(bindings, key,
                             [&](const KeyBinding& each) { return actions.keyOf(each); });
}

bool hasBindingTo(Key key, BindingList bindings, const Actions& actions) {
    return findBindingTo(key, bindings, actions) != bindings.end();
}

std::vector<std::string> rivalsFor(Key key, const std::string& action, const Actions& actions) {
    const bool isOwn = hasBindingTo(key, actions.defaultsOf(action), actions);
    std::vector<std::string> rivals = actions.names();
    std::erase_if(rivals, [&](const std::string& other) {
        return other == action || !hasBindingTo(key, actions.bindingsOf(other), actions) ||
               (isOwn && hasBindingTo(key, actions.defaultsOf(other), actions));
    });
    return rivals;
}

}  // namespace

std::optional<KeyClash> bindBySwapping(Actions& actions, const std::string& action, Key key,
                                       std::span<const std::string> rebindable) {
    BindingList own = actions.bindingsOf(action);
    const auto first = std::ranges::find_if(
        own, [&](const KeyBinding& each) { return isGamepadKey(each.key) == isGamepadKey(key); });
    if (const auto had = findBindingTo(key, own, actions); had != own.end()) {
        std::iter_swap(first, had);
        actions.rebind(action, std::move(own));
        return std::nullopt;
    }
    const std::vector<std::string> rivals = rivalsFor(key, action, actions);
    for (const std::string& rival : rivals) {
        if (!std::ranges::contains(rebindable, rival))
            return KeyClash{.action = rival, .isRefused = true};
    }

    KeyBinding former = Key::none;
    if (first != own.end()) {
        former = std::exchange(*first, key);
    } else {
        own.emplace_back(key);
    }
    actions.rebind(action, std::move(own));
    const Key given = actions.keyOf(former);
    for (const std::string& rival : rivals) {
        BindingList theirs = actions.bindingsOf(rival);
        const auto lost = findBindingTo(key, theirs, actions);
        if (given == Key::none || hasBindingTo(given, theirs, actions)) {
            theirs.erase(lost);
        } else {
            *lost = former;
        }
        actions.rebind(rival, std::move(theirs));
    }
    if (rivals.empty()) return std::nullopt;
    return KeyClash{.action = rivals.front(), .given = given};
}

}  // namespace errant::menus
