#include <errant/core/enum_names.hpp>
#include <errant/morphic/key.hpp>

namespace errant {

std::string keyName(Key key) {
    constexpr int toLower = 'a' - 'A';
    const std::string_view name = enumName(key);
    if (name.empty()) return {};
    if (key >= Key::num0 && key <= Key::num9) return {name.back()};
    std::string words(1, static_cast<char>(name.front() - toLower));
    for (const char letter : name.substr(1)) {
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        if (isCapital || (letter <= '9' && key >= Key::keypad0)) words += ' ';
        words += isCapital && (key < Key::padA || key > Key::padY)
                     ? static_cast<char>(letter + toLower)
                     : letter;
    }
    return words;
}

}  // namespace errant
