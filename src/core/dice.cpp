#include <errant/core/dice.hpp>
#include <errant/core/fields.hpp>

#include <fmt/core.h>

#include <charconv>

namespace errant {
namespace {

constexpr const char* diceForm = "write them as in 1d6+2";

class DiceText {
public:
    explicit DiceText(std::string_view text) : rest_(text) { skipSpaces(); }

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }

    bool accept(std::string_view letters) {
        if (atEnd() || !letters.contains(rest_.front())) return false;
        rest_.remove_prefix(1);
        skipSpaces();
        return true;
    }

    std::optional<int> number() {
        if (atEnd() || rest_.front() < '0' || rest_.front() > '9') return std::nullopt;
        int number = 0;
        const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), number);
        if (error != std::errc()) throw Error("a number in them is too large");
        rest_ = {end, rest_.end()};
        skipSpaces();
        return number;
    }

private:
    void skipSpaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size())); }

    std::string_view rest_;
};

void requireResult(std::int64_t result) {
    if (std::abs(result) > Dice::maxResult)
        throw Error(fmt::format("a roll cannot be beyond {}", Dice::maxResult));
}

}  // namespace

Dice::Dice(int constant) : bonus_(constant) { requireResult(constant); }

Dice::Dice(std::string_view text) {
    try {
        read(text);
    } catch (const Error& error) {
        throw Error(fmt::format(R"("{:.60}" cannot be used as dice: {})", text, error.what()));
    }
}

void Dice::read(std::string_view text) {
    DiceText cursor(text);
    std::size_t terms = 0;
    for (bool isFirst = true; isFirst || !cursor.atEnd(); isFirst = false) {
        const int sign = cursor.accept("-") ? -1 : 1;
        if (sign > 0 && !cursor.accept("+") && !isFirst) throw Error(diceForm);
        const std::optional<int> count = cursor.number();
        if (!cursor.accept("dD")) {
            if (!count) throw Error(diceForm);
            requireResult(bonus_ + std::int64_t{sign} * *count);
            bonus_ += sign * *count;
            continue;
        }
        const std::optional<int> sides = cursor.number();
        if (!sides) throw Error(diceForm);
        if (count == 0 || count > maxCount)
            throw Error(fmt::format("a throw is of 1 to {} dice", maxCount));
        if (sides == 0 || sides > maxSides)
            throw Error(fmt::format("a die has 1 to {} sides", maxSides));
        if (terms == maxTerms) throw Error(fmt::format("the limit is {} throws", maxTerms));
        terms_.at(terms++) = {.count = sign * count.value_or(1), .sides = *sides};
    }
    requireResult(extreme(false));
    requireResult(extreme(true));
}

std::int64_t Dice::extreme(bool highest) const {
    std::int64_t sum = bonus_;
    for (const Term& term : terms_)
        sum += std::int64_t{term.count} * ((term.count > 0) == highest ? term.sides : 1);
    return sum;
}

int Dice::roll(Random& random) const {
    std::int64_t sum = bonus_;
    for (const Term& term : terms_) {
        const std::int64_t sign = term.count > 0 ? 1 : -1;
        for (int left = std::abs(term.count); left > 0; --left)
            sum += sign * random.integer(1, term.sides);
    }
    return static_cast<int>(sum);
}

std::string Dice::text() const {
    std::string text;
    for (const Term& term : terms_) {
        if (term.count != 0) text += fmt::format("{:+}d{}", term.count, term.sides);
    }
    if (bonus_ != 0 || text.empty()) text += fmt::format("{:+}", bonus_);
    return text.front() == '+' ? text.substr(1) : text;
}

void Dice::describeValue(Fields& fields) {
    if (Authoring* authoring = fields.format().authoring()) return authoring->dice(*this);
    fields.hint(Inspecting::Hint::dice);
    std::string written = fields.loading() ? "" : text();
    fields.value(written);
    if (fields.loading()) *this = Dice(written);
}

}  // namespace errant
