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
    /// Of those whose template is or has that base, or that have that name; with none, of all.
    [[nodiscard]] int count(std::string_view kind = {}) const;

    void attached() override { agency().listen<&Slayings::onDeath>(*this); }
    void describe(Fields& fields) override { fields.internal("counts", counts_); }

private:
    void onDeath(const Died& death);

    std::map<std::string, std::uint16_t> counts_;
};

}  // namespace errant
