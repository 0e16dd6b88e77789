#include "tools/field_value.hpp"

#include <errant/core/dice.hpp>
#include <errant/core/error.hpp>
#include <errant/geometry/angle.hpp>

#include <fmt/format.h>

namespace errant::tools {
namespace {

std::string_view withoutSpaces(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

double checkedNumber(double number, const FieldRange& range) {
    if (!std::isfinite(number)) throw Error("it must be a finite number");
    if (number < range.least) throw Error(fmt::format("it must be at least {:g}", range.least));
    if (number > range.most) throw Error(fmt::format("it must be at most {:g}", range.most));
    return number;
}

bool isAngle(const FieldValue& value) { return value.facts.meaning == Inspecting::Hint::angle; }

}  // namespace

template <class Number>
Number numberIn(std::string_view text, [[maybe_unused]] int base) {
    const char* first = text.data();
    const char* end = first + text.size();
    Number number{};
    std::from_chars_result read{};
    if constexpr (std::integral<Number>) {
        read = std::from_chars(first, end, number, base);
    } else {
        read = std::from_chars(first, end, number);
    }
    if (read.ec == std::errc::result_out_of_range ||
        (std::unsigned_integral<Number> && text.starts_with('-')))
        throw Error(fmt::format("{} does not fit this field", text));
    if (read.ec != std::errc() || read.ptr != end)
        throw Error(
            fmt::format("\"{}\" is not a {}number", text, std::integral<Number> ? "whole " : ""));
    return number;
}

template double numberIn<double>(std::string_view, int);
template std::int64_t numberIn<std::int64_t>(std::string_view, int);
template std::uint64_t numberIn<std::uint64_t>(std::string_view, int);

std::vector<double> numbersIn(std::string_view text) {
    constexpr std::string_view between = " ,[]()";
    std::vector<double> numbers;
    for (std::size_t first = text.find_first_not_of(between); first != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(between, first);
        numbers.push_back(numberIn<double>(text.substr(first, end - first)));
        first = text.find_first_not_of(between, end);
    }
    return numbers;
}

std::uint32_t rgbaIn(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    if ((digits.size() != 6 && digits.size() != 8) ||
        digits.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
        throw Error(fmt::format("\"{}\" is not a colour such as #ff8800 or #ff880080", text));
    const auto bits = static_cast<std::uint32_t>(numberIn<std::uint64_t>(digits, 16));
    return digits.size() == 6 ? bits << 8U | 0xffU : bits;
}

std::string exactText(const FieldValue& like, std::string_view entry) {
    using enum FieldValue::Kind;
    std::string_view bare = withoutSpaces(entry);
    switch (like.kind) {
        case flag:
            if (bare != "true" && bare != "false") throw Error("it must be true or false");
            return std::string(bare);
        case integer:
            bare.starts_with('-') ? static_cast<void>(numberIn<std::int64_t>(bare))
                                  : static_cast<void>(numberIn<std::uint64_t>(bare));
            checkedNumber(numberIn<double>(bare), like.facts.range);
            return std::string(bare);
        case number:
            if (!isAngle(like))
                return valueOf(checkedNumber(numberIn<double>(bare), like.facts.range)).text;
            if (bare.ends_with("°")) bare.remove_suffix(std::string_view("°").size());
            return valueOf(Angle::degrees(checkedNumber(numberIn<double>(bare), {-1e6, 1e6}))
                               .inRadians())
                .text;
        case numbers: {
            const std::vector<double> all = numbersIn(bare);
            detail::requireCount(all.size(), like.facts.count);
            for (const double each : all) checkedNumber(each, like.facts.range);
            return valueOf(all).text;
        }
        case color: return fmt::format("#{:08x}", rgbaIn(bare));
        case link:
            if (bare.empty() || bare == "none") return {};
            if (bare.starts_with('#')) bare.remove_prefix(1);
            if (bare.empty() || bare.find_first_not_of("0123456789") != std::string_view::npos)
                throw Error("a link is the number of a morph, such as #12, or hero, or none");
            return std::string(bare);
        case list: throw Error("it is a list: change its items");
        default:
            if (const auto choices = like.facts.choices;
                !choices.empty() && std::ranges::count(choices, entry) == 0) {
                std::vector<std::string_view> named(choices.begin(), choices.end());
                std::erase(named, "");
                if (!named.empty())
                    throw Error(fmt::format("it must be one of: {}", fmt::join(named, " ")));
            }
            if (like.facts.meaning == Inspecting::Hint::dice) return Dice(std::string(bare)).text();
            return std::string(entry);
    }
}

std::string typedText(const FieldValue& value) {
    using enum FieldValue::Kind;
    switch (value.kind) {
        case number: {
            const auto exact = numberIn<double>(value.text);
            return fmt::format("{:.7g}",
                               isAngle(value) ? Angle::radians(exact).inDegrees() : exact);
        }
        case numbers: return fmt::format("{:.7g}", fmt::join(numbersIn(value.text), ", "));
        case color: return value.text.ends_with("ff") ? value.text.substr(0, 7) : value.text;
        case link: return value.text.empty() ? "none" : "#" + value.text;
        default: return value.text;
    }
}

}  // namespace errant::tools
