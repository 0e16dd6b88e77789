#include "sound/ranges.hpp"

#include <errant/core/fields.hpp>
#include <errant/sound/sound_effect.hpp>

namespace errant {
namespace {

template <class Layered>
void describeLayer(Fields& fields, Layered& own) {
    // First, so that a bare value is the name of a file.
    fields("sample", own.samples);
    fields("instrument", own.instrument);
    fields("phrase", own.phrases);
    fields("volume", own.volume, sound::gains);
}

}  // namespace

void SoundEffect::Layer::describe(Fields& fields) { describeLayer(fields, *this); }

void SoundEffect::describe(Fields& fields) {
    describeLayer(fields, *this);
    fields("range", range, {.least = 0, .most = 100});
    fields("variety", variety, sound::shares);
    fields("priority", priority, {.least = -100, .most = 100});
    fields("with", with);
}

}  // namespace errant
