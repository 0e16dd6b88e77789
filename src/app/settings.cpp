#include "app/settings.hpp"

#include "content/json.hpp"

#include <errant/core/enum_names.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace errant {
namespace {

constexpr std::array settingSwitches{
    std::pair(std::string_view("music"), &Settings::isMusicOn),
    std::pair(std::string_view("fullScreen"), &Settings::isFullScreen)};
constexpr std::string_view keysSetting = "keys";
constexpr std::string_view byPlacePrefix = "at ";

// So that "Page up", "PageUp" and "page up" are one name.
std::string foldedKeyName(std::string_view name) {
    std::string folded;
    for (const char letter : name) {
        if (letter == ' ') continue;
        folded += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return folded;
}

class SettingsReader {
public:
    Settings read(std::string_view text, const std::string& path) {
        const content::SourceFile file{.label = path, .path = path};
        content::Nodes nodes;
        const Node* root = content::parseJson(text, file, nodes, faults_);
        if (root != nullptr && expect(*root, Node::Kind::object, "the settings", "an object")) {
            for (std::size_t i = 0; i < root->members(); ++i)
                readSetting(root->key(i), root->value(i));
        }
        faults_.raise();
        return settings_;
    }

private:
    using Node = content::Node;

    void refuse(const Node& value, std::string_view name, std::string_view expected) {
        faults_.add(value, fmt::format("{}: expected {}, not {}", name, expected, value.inWords()));
    }

    bool expect(const Node& value, Node::Kind kind, std::string_view name,
                std::string_view expected) {
        if (value.kind != kind) refuse(value, name, expected);
        return value.kind == kind;
    }

    void readSetting(const Node& name, const Node& value) {
        std::vector<std::string_view> known{keysSetting};
        if (name.text == keysSetting) return readKeys(value);
        for (const Dial dial : allDials) {
            if (name.text == known.emplace_back(enumName(dial))) return readDial(dial, value);
        }
        for (const auto& [word, member] : settingSwitches) {
            if (name.text != known.emplace_back(word)) continue;
            if (expect(value, Node::Kind::boolean, word, "true or false"))
                settings_.*member = value.truth;
            return;
        }
        faults_.add(name, fmt::format("unknown setting {}{}", content::quote(name.text),
                                      faults_.suggest(name.text, known)));
    }

    void readDial(Dial dial, const Node& value) {
        const DialRange range = rangeOf(dial);
        if (value.kind == Node::Kind::number && value.number == std::floor(value.number) &&
            value.number >= range.least && value.number <= range.most) {
            settings_.percents[dial] = static_cast<int>(value.number);
        } else {
            refuse(value, enumName(dial),
                   fmt::format("a whole percentage from {} to {}", range.least, range.most));
        }
    }

    void readKeys(const Node& actions) {
        if (!expect(actions, Node::Kind::object, keysSetting, R"(such as {"up": ["W"]})")) return;
        for (std::size_t i = 0; i < actions.members(); ++i) {
            const Node& keys = actions.value(i);
            const std::string& action = actions.key(i).text;
            std::vector<KeyBinding>& bindings = settings_.keys[action];
            for (const Node* key : keys.isList() ? keys.items : std::vector{&keys}) {
                if (expect(*key, Node::Kind::text, action, "the name of a key, in quotes"))
                    bindings.push_back(readBinding(*key));
            }
        }
    }

    KeyBinding readBinding(const Node& typed) {
        const bool byPlace = typed.text.starts_with(byPlacePrefix);
        const std::string name = typed.text.substr(byPlace ? byPlacePrefix.size() : 0);
        const std::string folded = foldedKeyName(name);
        std::vector<std::string> names;
        for (Key key = Key::a; static_cast<std::size_t>(key) < keyCount; key = keyAfter(key, 1)) {
            if (foldedKeyName(names.emplace_back(keyName(key))) == folded)
                return byPlace ? KeyBinding::at(key) : key;
        }
        const std::vector<std::string_view> known(names.begin(), names.end());
        faults_.add(typed, fmt::format("unknown key {}{}", content::quote(name),
                                       faults_.suggest(name, known)));
        return Key::none;
    }

    content::Faults faults_;
    Settings settings_;
};

std::string printRebinding(const std::string& action, const std::vector<KeyBinding>& bindings) {
    std::vector<std::string> keys;
    for (const KeyBinding& each : bindings) {
        if (each.key == Key::none) continue;
        keys.push_back(
            fmt::format("\"{}{}\"", each.byPlace ? byPlacePrefix : "", keyName(each.key)));
    }
    const std::string name =
        nlohmann::json(action).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return fmt::format("    {}: [{}]", name, fmt::join(keys, ", "));
}

}  // namespace

void Settings::change(const Settings& before, const Settings& after) {
    for (const Dial dial : allDials) {
        if (before.percents[dial] != after.percents[dial]) percents[dial] = after.percents[dial];
    }
    for (const auto& [word, member] : settingSwitches) {
        if (before.*member != after.*member) this->*member = after.*member;
    }
    for (const auto& [action, bindings] : before.keys) {
        if (!after.keys.contains(action)) keys.erase(action);
    }
    for (const auto& [action, bindings] : after.keys) {
        const auto former = before.keys.find(action);
        if (former == before.keys.end() || former->second != bindings) keys[action] = bindings;
    }
}

Settings parseSettings(std::string_view text, const std::string& path) {
    return SettingsReader().read(text, path);
}

std::string printSettings(const Settings& settings) {
    std::vector<std::string> lines;
    for (const Dial dial : allDials) {
        if (const std::optional<int> percent = settings.percents[dial])
            lines.push_back(fmt::format("  \"{}\": {}", enumName(dial), *percent));
    }
    for (const auto& [word, member] : settingSwitches) {
        if (const std::optional<bool> isOn = settings.*member)
            lines.push_back(fmt::format("  \"{}\": {}", word, *isOn));
    }
    std::vector<std::string> actions;
    actions.reserve(settings.keys.size());
    for (const auto& [action, bindings] : settings.keys)
        actions.push_back(printRebinding(action, bindings));
    if (!actions.empty())
        lines.push_back(
            fmt::format("  \"{}\": {{\n{}\n  }}", keysSetting, fmt::join(actions, ",\n")));
    return lines.empty() ? "{}\n" : fmt::format("{{\n{}\n}}\n", fmt::join(lines, ",\n"));
}

}  // namespace errant
