#include <errant/morphic/actions.hpp>

#include <algorithm>
#include <utility>

namespace errant {

Actions::Actions(Listener changed) : changed_(std::move(changed)) {
    bind("left", {KeyBinding::at(Key::a), Key::left, Key::leftStickLeft, Key::padLeft});
    bind("right", {KeyBinding::at(Key::d), Key::right, Key::leftStickRight, Key::padRight});
    bind("up", {KeyBinding::at(Key::w), Key::up, Key::leftStickUp, Key::padUp});
    bind("down", {KeyBinding::at(Key::s), Key::down, Key::leftStickDown, Key::padDown});
}

const Actions::Action* Actions::find(std::string_view name) const {
    const auto found = std::ranges::find(actions_, name, &Action::name);
    return found != actions_.end() ? &*found : nullptr;
}

Actions::Action& Actions::ensure(std::string_view name) {
    const auto found = std::ranges::find(actions_, name, &Action::name);
    return found != actions_.end() ? *found
                                   : actions_.emplace_back(Action{.name = std::string(name)});
}

Key Actions::keyOf(const KeyBinding& binding) const {
    return binding.byPlace ? layout_.at(binding.key) : binding.key;
}

const std::vector<KeyBinding>& Actions::inForce(const Action& action) const {
    const auto chosen = rebindings_.find(action.name);
    return chosen != rebindings_.end() ? chosen->second : action.bindings;
}

void Actions::bind(std::string_view action, std::vector<KeyBinding> bindings) {
    ensure(action).bindings = std::move(bindings);
    update();
}

void Actions::bindIfFree(std::string_view action, std::vector<KeyBinding> bindings) {
    for (const Action& other : actions_) {
        for (const KeyBinding& taken : other.bindings) {
            std::erase_if(bindings,
                          [&](const KeyBinding& each) { return keyOf(each) == keyOf(taken); });
        }
    }
    if (defaultsOf(action).empty()) bind(action, std::move(bindings));
}

void Actions::rebind(std::string_view action, std::vector<KeyBinding> bindings) {
    const auto resolved = [this](const KeyBinding& each) {
        return keyOf(each);
    };
    if (std::ranges::equal(bindings, ensure(action).bindings, {}, resolved, resolved)) {
        rebindings_.erase(std::string(action));
    } else {
        rebindings_.insert_or_assign(std::string(action), std::move(bindings));
    }
    update();
}

void Actions::setRebindings(Rebindings rebindings) {
    rebindings_ = std::move(rebindings);
    update();
}

void Actions::rebindToNextKey(std::string_view action) { rebinding_ = action; }

void Actions::finishRebinding(Key key) {
    const std::string action = std::exchange(rebinding_, {});
    if (key == Key::escape) return;
    std::vector<KeyBinding> bindings = bindingsOf(action);
    const auto old = std::ranges::find_if(bindings, [&](const KeyBinding& each) {
        return isGamepadKey(each.key) == isGamepadKey(key);
    });
    if (old != bindings.end()) {
        *old = key;
    } else {
        bindings.emplace_back(key);
    }
    rebind(action, std::move(bindings));
}

std::vector<std::string> Actions::names() const {
    std::vector<std::string> all(actions_.size());
    std::ranges::transform(actions_, all.begin(), &Action::name);
    return all;
}

std::vector<KeyBinding> Actions::bindingsOf(std::string_view action) const {
    const Action* found = find(action);
    return found != nullptr ? inForce(*found) : std::vector<KeyBinding>();
}

std::vector<KeyBinding> Actions::defaultsOf(std::string_view action) const {
    const Action* found = find(action);
    return found != nullptr ? found->bindings : std::vector<KeyBinding>();
}

std::vector<Key> Actions::keysOf(std::string_view action) const {
    std::vector<Key> keys;
    if (const Action* found = find(action)) {
        for (const KeyBinding& binding : inForce(*found)) keys.push_back(keyOf(binding));
    }
    return keys;
}

bool Actions::serves(Key key, const Action& action) const {
    return std::ranges::contains(inForce(action), key,
                                 [this](const KeyBinding& each) { return keyOf(each); });
}

bool Actions::isBound(Key key) const {
    return std::ranges::any_of(actions_, [&](const Action& action) { return serves(key, action); });
}

bool Actions::sharesKey(std::string_view action, std::string_view except) const {
    const Action* own = find(action);
    if (own == nullptr) return false;
    for (const KeyBinding& binding : inForce(*own)) {
        for (const Action& other : actions_) {
            if (&other != own && other.name != except && serves(keyOf(binding), other)) return true;
        }
    }
    return false;
}

std::string Actions::prompt(std::string_view action) const {
    const Action* found = find(action);
    if (found == nullptr || inForce(*found).empty()) return "unbound";
    for (const KeyBinding& binding : inForce(*found)) {
        if (const Key key = keyOf(binding); isGamepadKey(key) == usingGamepad_) return keyName(key);
    }
    return keyName(keyOf(inForce(*found).front()));
}

double Actions::strength(std::string_view action) const {
    const Action* found = find(action);
    return found != nullptr ? found->strength : 0;
}

void Actions::onPress(std::string_view action, std::function<void()> respond) {
    ensure(action).responses.push_back(std::move(respond));
}

void Actions::forgetResponses() {
    for (Action& action : actions_) action.responses.clear();
}

void Actions::setKey(Key key, double strength) {
    if (key == Key::none) return;
    if (strength >= 0.5) usingGamepad_ = isGamepadKey(key);
    if (isRebinding() && strength >= 0.5) {
        finishRebinding(key);
    } else {
        keys_.at(static_cast<std::size_t>(key)) = std::min(1.0, std::max(0.0, strength));
    }
    update();
}

void Actions::releaseAll() {
    keys_ = {};
    update();
}

void Actions::setLayout(const KeyboardLayout& layout) {
    layout_ = layout;
    update();
}

void Actions::update() {
    // By index and on copies, since a response may bind more actions.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t i = 0; i < actions_.size(); ++i) {
        double strongest = 0;
        for (const KeyBinding& binding : inForce(actions_[i])) {
            strongest = std::max(strongest, keys_.at(static_cast<std::size_t>(keyOf(binding))));
        }
        const double before = std::exchange(actions_[i].strength, strongest);
        if (strongest == before) continue;
        const Action action = actions_[i];
        if (changed_) changed_(action.name, strongest);
        if (before > 0) continue;
        for (const std::function<void()>& respond : action.responses) respond();
    }
}

}  // namespace errant
