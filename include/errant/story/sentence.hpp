#pragma once

#include <errant/playground/playground.hpp>

#include <functional>
#include <map>
#include <string>

namespace errant {

/// Words for the player that can be kept in the state: a key for `Playground::text`, and the labels
/// that its blanks, such as "{giver}", stand for. In content it is a text.
struct Sentence {
    /// Gives the words for a blank, or nothing if it is not one that it knows.
    using Filler = std::function<std::optional<std::string>(std::string_view blank)>;

    Sentence() = default;
    Sentence(const char* text) : key(text) {}
    Sentence(std::string text, std::map<std::string, std::string> named = {})
        : key(std::move(text)), labels(std::move(named)) {}

    [[nodiscard]] bool empty() const { return key.empty(); }
    /// In the player's language. A blank that neither its labels nor `more` fill stays as it is.
    [[nodiscard]] std::string inWords(const Playground& playground, const Filler& more = {}) const;

    /// For `describe`: in content, it is a fault to have a blank that is not among `blanks`.
    void allowOnly(Fields& fields, const std::vector<std::string>& blanks) const;
    void describeValue(Fields& fields);

    std::string key;
    std::map<std::string, std::string> labels;
};

/// As "to the north-east, 120 m off", or "underground, to the south, 40 m off", from the hero.
std::string directionsTo(const Playground& playground, Vec2 place);

}  // namespace errant
