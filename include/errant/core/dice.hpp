#pragma once

#include <errant/core/random.hpp>

#include <array>
#include <string>

namespace errant {

/// A whole number that is rolled at each use: "1d6+2", "2d4-1d3", "d20", or a plain "7".
class Dice {
public:
    static constexpr std::size_t maxTerms = 4;
    static constexpr int maxCount = 1000;
    static constexpr int maxSides = 1'000'000;
    /// No roll may be farther from 0.
    static constexpr int maxResult = 1'000'000'000;

    /// Always rolls `constant`.
    Dice(int constant = 0);
    /// Throws, naming the cause, if it is not dice or is past a limit.
    explicit Dice(std::string_view text);

    /// It draws one number for each die, and so none for a constant.
    [[nodiscard]] int roll(Random& random) const;
    [[nodiscard]] int least() const { return static_cast<int>(extreme(false)); }
    [[nodiscard]] int most() const { return static_cast<int>(extreme(true)); }
    [[nodiscard]] double mean() const { return (1.0 * least() + most()) / 2; }
    [[nodiscard]] std::string text() const;

    bool operator==(const Dice&) const = default;

    void describeValue(Fields& fields);

private:
    struct Term {
        /// Below 0 for dice that are subtracted, and 0 for no term.
        int count = 0;
        int sides = 0;

        bool operator==(const Term&) const = default;
    };

    void read(std::string_view text);
    [[nodiscard]] std::int64_t extreme(bool highest) const;

    std::array<Term, maxTerms> terms_{};
    int bonus_ = 0;
};

}  // namespace errant
