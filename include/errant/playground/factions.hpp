#pragma once

#include <errant/playground/sprite.hpp>

namespace errant {

/// The sides that a sprite is on, and those that it is against.
class Factions : public Responsibility<Factions> {
public:
    explicit Factions(std::vector<std::string> names = {}, std::vector<std::string> foes = {})
        : names_(std::move(names)), foes_(std::move(foes)) {}

    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    [[nodiscard]] const std::vector<std::string>& foes() const { return foes_; }
    /// These do nothing if it is so already.
    void join(const std::string& name);
    void oppose(const std::string& name);

    /// True if the two have a faction in common.
    static bool areAllies(const Sprite& first, const Sprite& second);
    /// True if they are not allies, and either is against a faction of the other.
    static bool areFoes(const Sprite& first, const Sprite& second);

    void describe(Fields& fields) override;

private:
    std::vector<std::string> names_;
    std::vector<std::string> foes_;
};

}  // namespace errant
