#include "sound/ranges.hpp"

#include <errant/core/fields.hpp>
#include <errant/sound/placing.hpp>

namespace errant {
namespace {

constexpr FieldRange echoSpans{.least = 0.1, .most = 20};

}  // namespace

Reverberation Reverberation::tamed() const {
    using namespace sound;
    return {within(shares, reverb), within(echoSpans, seconds), within(shares, damping)};
}

void Reverberation::describe(Fields& fields) {
    fields("reverb", reverb, sound::shares);
    fields("seconds", seconds, echoSpans);
    fields("damping", damping, sound::shares);
}

}  // namespace errant
