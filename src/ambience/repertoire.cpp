#include "ambience/repertoire.hpp"

#include <errant/ambience/acoustics.hpp>
#include <errant/ambience/music.hpp>
#include <errant/behavior/activity.hpp>
#include <errant/combat/voice.hpp>
#include <errant/regions/biome.hpp>

namespace errant::ambience {
namespace {

/// Its own, and its template's. Either may be null.
template <class C>
std::array<const C*, 2> bothOf(const Morph& holder, const Playground& playground,
                               std::optional<std::string_view> id) {
    const Catalog* catalog = id ? playground.content().get() : nullptr;
    return {
        holder.agency().find<C>(),
        catalog != nullptr ? static_cast<const C*>(catalog->cosmeticsOf(*id, typeid(C))) : nullptr};
}

template <class C>
std::array<const C*, 2> bothOf(const Sprite& sprite) {
    if (sprite.stage() == nullptr) return {};
    const std::string_view id = sprite.templateId();
    return bothOf<C>(sprite, sprite.playground(), id.empty() ? std::nullopt : std::optional(id));
}

/// The first answer that is not null.
template <class C, class Ask>
auto firstOf(const std::array<const C*, 2>& both, const Ask& ask) {
    decltype(ask(*both[0])) answer = nullptr;
    for (const C* each : both) {
        if (answer == nullptr && each != nullptr) answer = ask(*each);
    }
    return answer;
}

/// Of the newest sprite that covers the place, if `asksGround`; else of the powers there, from the
/// smallest up; else of the whole game.
template <class C, class Ask>
auto answerAt(const Playground& playground, std::optional<Vec2> place, bool asksGround,
              const Ask& ask) {
    const SpriteList near =
        place && asksGround ? playground.space().around({*place, *place}) : SpriteList();
    for (std::size_t i = near.size(); i-- > 0;) {
        const Sprite& each = *near[i];
        const auto* answer = firstOf(bothOf<C>(each), ask);
        const bool isWalker =
            &each == playground.hero() || each.agency().find<Activity>() != nullptr;
        if (answer != nullptr && !(std::same_as<C, Sounds> && isWalker) &&
            each.containsPoint(each.placement().unapply(*place)))
            return answer;
    }
    const auto* geography = place ? playground.agency().find<Geography>() : nullptr;
    for (const Sprite* power = geography != nullptr ? geography->powerAt(*place) : nullptr;
         power != nullptr; power = power->carrier()) {
        if (const auto* answer = firstOf(bothOf<C>(*power), ask)) return answer;
    }
    return firstOf(bothOf<C>(playground, playground, std::string_view()), ask);
}

MusicTheme themeOfBiome(std::string_view name) {
    Random random(0, name);
    return {.key = random.pick(std::array{"g", "a", "c", "d", "e"}),
            .scale = random.pick(
                std::array{"major", "minor", "dorian", "lydian", "mixolydian", "pentatonic"}),
            .tempo = 1.0 * random.integer(62, 84),
            .beats = random.integer(3, 4),
            .lead = Instrument::named(random.pick(std::array{"flute", "reed", "glass", "lute"})),
            .pad = Instrument::named(random.pick(std::array{"strings", "choir"})),
            .figure = Instrument::named(random.pick(std::array{"harp", "marimba"}))};
}

}  // namespace

const SoundEffect* ownSoundOf(const Sprite& sprite, std::string_view name) {
    return firstOf(bothOf<Sounds>(sprite), [&](const Sounds& sounds) { return sounds.find(name); });
}

const SoundEffect* soundFor(const Cue& cue, const Playground& playground) {
    if (cue.sound != nullptr) return cue.sound;
    const auto ask = [&](const Sounds& sounds) {
        const SoundEffect* narrow = cue.detail.empty() ? nullptr : sounds.find(cue.detail);
        return narrow != nullptr ? narrow : sounds.find(cue.name);
    };
    for (const Sprite* each : {cue.thing, cue.source}) {
        if (const SoundEffect* own =
                each != nullptr ? firstOf(bothOf<Sounds>(*each), ask) : nullptr)
            return own;
    }
    const std::optional<Vec2> place =
        cue.source != nullptr ? std::optional(cue.source->place()) : std::nullopt;
    const SoundEffect* local =
        answerAt<Sounds>(playground, place, cue.name == "step" || cue.name == "land", ask);
    return local != nullptr ? local : builtInSound(cue.name);
}

const Speech* givenSpeechOf(const Sprite& sprite) {
    const auto [own, inherited] = bothOf<Voice>(sprite);
    if (own != nullptr && (inherited == nullptr || own->speech() != Speech()))
        return &own->speech();
    return inherited != nullptr ? &inherited->speech() : nullptr;
}

MusicTheme themeAt(const Playground& playground, Vec2 place) {
    if (const MusicTheme* given = answerAt<Music>(
            playground, place, true, [](const Music& music) { return &music.theme(); }))
        return *given;
    const Biome* biome = Geography::find<Biome>(playground, place);
    return biome != nullptr ? themeOfBiome(biome->name()) : MusicTheme();
}

Reverberation reverberationAt(const Playground& playground, Vec2 place) {
    const Reverberation* given = answerAt<Acoustics>(
        playground, place, true, [](const Acoustics& own) { return &own.reverberation(); });
    return given != nullptr ? *given : Reverberation();
}

}  // namespace errant::ambience
