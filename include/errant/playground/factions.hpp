#pragma once

#include <errant/core/interned.hpp>
#include <errant/playground/sprite.hpp>

namespace errant {

/// The sides that a sprite is on, and those that it is against.
class Factions : public Responsibility<Factions> {
public:
    explicit Factions(std::vector<std::string> names = {}, std::vector<std::string> foes = {});

    [[nodiscard]] const std::vector<std::string>& names() const { return loyalties_->names; }
    [[nodiscard]] const std::vector<std::string>& foes() const { return loyalties_->foes; }
    /// These do nothing if it is so already.
    void join(const std::string& name);
    void oppose(const std::string& name);

    /// True if the two have a faction in common.
    static bool areAllies(const Sprite& first, const Sprite& second);
    /// True if they are not allies, and either is against a faction of the other.
    static bool areFoes(const Sprite& first, const Sprite& second);

    void attached() override { tellSprite(); }
    void uninstalled(Component* /*successor*/) override { tellSprite(); }
    void describe(Fields& fields) override;

private:
    friend class Space;

    struct Loyalties {
        std::vector<std::string> names;
        std::vector<std::string> foes;

        [[nodiscard]] bool isWith(const Loyalties& other) const;
        [[nodiscard]] bool isAgainst(const Loyalties& other) const;
        bool operator==(const Loyalties&) const = default;
        void describe(Fields& fields);
    };

    void add(std::vector<std::string> Loyalties::* list, const std::string& name);
    void tellSprite() const;

    Interned<Loyalties> loyalties_;
};

}  // namespace errant
