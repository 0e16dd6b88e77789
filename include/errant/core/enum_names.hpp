#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace errant {
namespace detail {

// GCC and Clang both end the signature with "Value = Scope::name]" for an enumerator, and with a
// cast or a number for any other value.
template <auto Value>
consteval auto enumeratorSignature() {
    return std::string_view(__PRETTY_FUNCTION__);
}

consteval std::string_view lastName(std::string_view signature) {
    signature.remove_suffix(1);
    const std::string_view name = signature.substr(signature.find_last_of(" :)") + 1);
    return name.front() <= '9' ? std::string_view() : name;
}

template <class E, std::size_t... Values>
consteval auto enumeratorNames(std::index_sequence<Values...> /*values*/) {
    using Number = std::underlying_type_t<E>;
    return std::array{
        lastName(enumeratorSignature<std::bit_cast<E>(static_cast<Number>(Values))>())...};
}

}  // namespace detail

/// The names of an enum's values from 0 to 127, by value. It is empty where a value has no name.
template <class E>
inline constexpr auto enumNames = detail::enumeratorNames<E>(std::make_index_sequence<128>());

/// The enumerator's name as written in C++, or empty.
template <class E>
constexpr std::string_view enumName(E value) {
    const auto index = static_cast<std::size_t>(value);
    return index < enumNames<E>.size() ? enumNames<E>[index] : std::string_view();
}

}  // namespace errant
