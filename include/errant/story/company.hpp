#pragma once

#include <errant/combat/hit_points.hpp>
#include <errant/playground/sprite_component.hpp>

#include <map>

namespace errant {

/// Has one follow another, and join its factions: if that is the hero, as one of its party.
void joinCompany(Sprite& follower, Sprite& leader);
/// Has it leave the party, or stop following, and linger where it is, with the factions it had.
void leaveCompany(Sprite& follower);
/// True if it has joined anyone's, or is in the party.
bool isInCompany(const Sprite& sprite);

/// What one who has joined a company keeps, of the factions that it had before.
class Follower : public Responsibility<Follower> {
public:
    explicit Follower(std::vector<std::string> factions = {}) : factions_(std::move(factions)) {}

    [[nodiscard]] const std::vector<std::string>& factions() const { return factions_; }
    void describe(Fields& fields) override { fields.internal("factions", factions_); }

private:
    std::vector<std::string> factions_;
};

/// Counts whom its sprite has killed. The kills of the party count for the hero too.
class Slayings : public Responsibility<Slayings, SpriteComponent> {
public:
    /// Of those whose template is or has that base, or that have that name.
    [[nodiscard]] int count(std::string_view kind) const;
    /// Of all but things, such as casks.
    [[nodiscard]] int creatures() const { return creatures_; }

    void attached() override { agency().listen<&Slayings::onDeath>(*this); }
    void describe(Fields& fields) override;

private:
    void onDeath(const Died& death);
    void add(const Sprite& victim);

    std::map<std::string, std::uint16_t> counts_;
    std::uint16_t creatures_ = 0;
};

}  // namespace errant
