#include "sound/ranges.hpp"

#include <errant/core/fields.hpp>
#include <errant/sound/sound_effect.hpp>

namespace errant {

void SoundEffect::describe(Fields& fields) {
    // So that a bare value is the name of a file.
    SoundSample sample;
    if (fields.inContent()) fields("sample", sample);
    fields("instrument", instrument);
    if (!sample.empty()) instrument.sample = sample;
    fields("phrase", phrases);
    fields("volume", volume, sound::gains);
    fields("range", range, {.least = 0, .most = 100});
    fields("variety", variety, sound::shares);
    fields("priority", priority, {.least = -100, .most = 100});
    fields("with", with);
}

}  // namespace errant
