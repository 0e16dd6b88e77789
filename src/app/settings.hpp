#pragma once

#include <errant/morphic/actions.hpp>

#include <array>
#include <optional>

namespace errant {

/// A setting that is a number. The file calls it by the same name.
enum class Dial : std::uint8_t { masterVolume, musicVolume, effectsVolume, uiScale };

inline constexpr std::array allDials{Dial::masterVolume, Dial::musicVolume, Dial::effectsVolume,
                                     Dial::uiScale};

/// In per cent.
struct DialRange {
    int least;
    int most;
};

constexpr DialRange rangeOf(Dial dial) {
    return dial == Dial::uiScale ? DialRange{75, 200} : DialRange{0, 100};
}

/// A value for each dial.
template <class T>
class ByDial {
public:
    T& operator[](Dial dial) { return values_.at(static_cast<std::size_t>(dial)); }
    const T& operator[](Dial dial) const { return values_.at(static_cast<std::size_t>(dial)); }
    bool operator==(const ByDial&) const = default;

private:
    std::array<T, allDials.size()> values_{};
};

/// What the player has changed. All else is as the game has it.
struct Settings {
    ByDial<std::optional<int>> percents{};
    std::optional<bool> isMusicOn{};
    std::optional<bool> isFullScreen{};
    Rebindings keys{};

    bool operator==(const Settings&) const = default;

    /// Makes here the changes that lead from `before` to `after`.
    void change(const Settings& before, const Settings& after);
};

/// Reads JSON, which may have a byte-order mark and comments. Throws a `ContentError` whose faults
/// name `path`.
Settings parseSettings(std::string_view text, const std::string& path);

/// As JSON, with a line for each setting.
std::string printSettings(const Settings& settings);

}  // namespace errant
