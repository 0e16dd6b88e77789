#pragma once

// Who has the say in how things sound. A sprite's own component comes before its template's.

#include "ambience/ear.hpp"

#include <errant/ambience/sounds.hpp>
#include <errant/sound/music_theme.hpp>
#include <errant/sound/placing.hpp>
#include <errant/sound/speech.hpp>

namespace errant::ambience {

/// Null if the sprite itself has no sound of that name.
const SoundEffect* ownSoundOf(const Sprite& sprite, std::string_view name);
/// That of its thing, its source, the place or the whole game; else Errant's own; else null.
const SoundEffect* soundFor(const Cue& cue, const Ear& ear);
const SoundEffect* builtInSound(std::string_view name);

inline const Speech blankSpeech;

/// What it was given, which may be blank; null if it has no `Voice` at all.
const Speech* givenSpeechOf(const Sprite& sprite);

/// With no `Music` there, one is made up from the name of the biome.
MusicTheme themeAt(const Playground& playground, Vec2 place);
Reverberation reverberationAt(const Playground& playground, Vec2 place);

}  // namespace errant::ambience
