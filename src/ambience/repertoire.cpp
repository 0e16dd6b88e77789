#include "ambience/repertoire.hpp"

#include <errant/ambience/acoustics.hpp>
#include <errant/ambience/music.hpp>
#include <errant/behavior/activity.hpp>
#include <errant/combat/voice.hpp>
#include <errant/regions/biome.hpp>

namespace errant::ambience {
namespace {

/// The first answer that is not null, of the holder's own `C` and then of those in `kept`.
template <class C, class Ask>
auto firstOf(const Morph& holder, std::span<const Component* const> kept, const Ask& ask) {
    const C* own = holder.agency().find<C>();
    auto answer = own != nullptr ? ask(*own) : nullptr;
    for (const Component* each : kept) {
        if (answer == nullptr && typeid(*each) == typeid(C))
            answer = ask(static_cast<const C&>(*each));
    }
    return answer;
}

template <class C, class Ask>
auto firstOf(const Sprite& sprite, const Ask& ask) {
    const bool hasTemplate =
        !sprite.templateId().empty() && sprite.stage() != nullptr && sprite.playground().content();
    return firstOf<C>(sprite,
                      hasTemplate ? sprite.playground().content()->cosmeticsOf(sprite.templateId())
                                  : std::span<const Component* const>(),
                      ask);
}

/// Of the newest sprite that covers the place, if `asksGround`; else of the powers there, from the
/// smallest up; else of the whole game.
template <class C, class Ask>
auto answerAt(const Playground& playground, Vec2 place, bool asksGround, const Ask& ask) {
    const SpriteList near = asksGround ? playground.space().around({place, place}) : SpriteList();
    for (std::size_t i = near.size(); i-- > 0;) {
        const Sprite& each = *near[i];
        // One that walks is no ground for the others that it passes over.
        if (std::same_as<C, Sounds> &&
            (&each == playground.hero() || each.agency().find<Activity>() != nullptr))
            continue;
        if (const auto* answer = firstOf<C>(each, ask);
            answer != nullptr && each.containsPoint(each.placement().unapply(place)))
            return answer;
    }
    for (const Sprite* power = LocalPower::at(playground, place); power != nullptr;
         power = power->carrier()) {
        if (const auto* answer = firstOf<C>(*power, ask)) return answer;
    }
    const Catalog* catalog = playground.content().get();
    return firstOf<C>(
        playground,
        catalog != nullptr ? catalog->cosmeticsOf({}) : std::span<const Component* const>(), ask);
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
    return firstOf<Sounds>(sprite, [&](const Sounds& sounds) { return sounds.find(name); });
}

const SoundEffect* soundFor(const Cue& cue, const Ear& ear) {
    if (cue.sound != nullptr) return cue.sound;
    const auto ask = [&](const Sounds& sounds) {
        const SoundEffect* narrow = cue.detail.empty() ? nullptr : sounds.find(cue.detail);
        return narrow != nullptr ? narrow : sounds.find(cue.name);
    };
    for (const Sprite* each : {cue.thing, cue.source}) {
        if (const SoundEffect* own = each != nullptr ? firstOf<Sounds>(*each, ask) : nullptr)
            return own;
    }
    const Vec2 place = cue.source != nullptr ? cue.source->place() : ear.place();
    const SoundEffect* local =
        answerAt<Sounds>(ear.playground(), place, cue.name == "step" || cue.name == "land", ask);
    return local != nullptr ? local : builtInSound(cue.name);
}

const Speech* givenSpeechOf(const Sprite& sprite) {
    const Speech* given = firstOf<Voice>(sprite, [](const Voice& voice) {
        return voice.speech() != blankSpeech ? &voice.speech() : nullptr;
    });
    return given == nullptr && sprite.agency().find<Voice>() != nullptr ? &blankSpeech : given;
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
