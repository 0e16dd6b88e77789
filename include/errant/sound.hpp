#pragma once

// Instruments, phrases, music and the components that hold them, with all of errant.hpp. A game
// needs it only to make its sounds in C++: content and `Playground::cue` do without.

#include <errant/ambience/acoustics.hpp>
#include <errant/ambience/music.hpp>
#include <errant/ambience/sounds.hpp>
#include <errant/ambience/soundscape.hpp>
#include <errant/combat/voice.hpp>
#include <errant/errant.hpp>
#include <errant/sound/composer.hpp>
#include <errant/sound/mixer.hpp>
#include <errant/sound/speech.hpp>
#include <errant/sound/wav_writer.hpp>
