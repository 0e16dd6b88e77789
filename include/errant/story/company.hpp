#pragma once

#include <errant/combat/hit_points.hpp>
#include <errant/playground/sprite_component.hpp>

#include <map>

namespace errant {

/// Has one follow another, and join its factions: if that is the hero, as one of its party.
void joinCompany(Sprite& follower, Sprite& leader);
/// Has it leave the party, or stop following, and linger where it is.
void leaveCompany(Sprite& follower);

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
