#pragma once

#include <errant/agency/responsibility.hpp>
#include <errant/core/interned.hpp>
#include <errant/sound/sound_effect.hpp>

#include <map>

namespace errant {

/// How cues sound, by their names. Give it to a creature, a weapon or a door; to ground or a local
/// power, for all that happens there; or to the playground. It cannot affect play.
class Sounds : public Responsibility<Sounds> {
public:
    /// The names of Errant's own cues. A "hum" is no event: it repeats while its sprite is near, or
    /// throughout a place.
    static constexpr std::array<std::string_view, 22> usualNames{
        "step", "land", "swing", "shoot",  "hit",  "block", "break", "explode",
        "cast", "open", "shut",  "unlock", "take", "equip", "use",   "travel",
        "hum",  "idle", "alert", "attack", "hurt", "death"};

    /// The farthest that a step or a hum carries, in metres.
    static constexpr double earshot = 30;

    /// The name may be one of those, a game's own, a spell's or a type of damage.
    Sounds& set(const std::string& name, SoundEffect effect);
    /// Null if it has none of that name.
    [[nodiscard]] const SoundEffect* find(std::string_view name) const;

    void describe(Fields& fields) override { fields.cosmetics(table_); }

private:
    struct Table {
        std::map<std::string, SoundEffect, std::less<>> effects;

        bool operator==(const Table&) const = default;
        void describe(Fields& fields);
    };

    Interned<Table> table_;
};

}  // namespace errant
