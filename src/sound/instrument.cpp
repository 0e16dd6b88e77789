#include "sound/ranges.hpp"

#include <errant/core/fields.hpp>
#include <errant/sound/instrument.hpp>

namespace errant {
namespace {

template <class Visit>
void forEachNumber(Instrument& own, const Visit& visit) {
    using namespace sound;
    constexpr FieldRange spans{.least = 0, .most = 60};
    visit("gain", own.gain, gains);
    visit("transpose", own.transpose, intervals);
    visit("noise", own.noise, shares);
    visit("width", own.width, FieldRange{0.02, 0.98});
    visit("detune", own.detune, FieldRange{0, 2400});
    visit("ratio", own.ratio, FieldRange{0.01, 32});
    visit("index", own.index, FieldRange{0, 32});
    visit("mellow", own.mellow, spans);
    visit("ring", own.ring, FieldRange{0.01, 60});
    visit("brightness", own.brightness, shares);
    visit("attack", own.attack, spans);
    visit("decay", own.decay, spans);
    visit("sustain", own.sustain, shares);
    visit("release", own.release, spans);
    visit("cutoff", own.cutoff, FieldRange{20, 20'000});
    visit("tracking", own.tracking, shares);
    visit("resonance", own.resonance, shares);
    visit("sweep", own.sweep, intervals);
    visit("sweepTime", own.sweepTime, spans);
    visit("bend", own.bend, intervals);
    visit("bendTime", own.bendTime, spans);
    visit("vibrato", own.vibrato, FieldRange{0, 24});
    visit("tremolo", own.tremolo, shares);
    visit("rate", own.rate, FieldRange{0, 100});
}

// In content an instrument starts from a plain one, or from the one that it is "like".
void describeLikeness(Fields& fields, Instrument& own) {
    static const Authoring::NamedKind kind{
        .component = "Instrument",
        .describe =
            [](Fields& inner, std::shared_ptr<const void>& value) {
                auto defined = std::make_shared<Instrument>();
                inner.value(*defined);
                value = std::move(defined);
            },
        .builtInNames = Instrument::names(),
        .builtIn = [](std::string_view name) -> std::shared_ptr<const void> {
            return std::make_shared<Instrument>(Instrument::named(name));
        }};
    std::shared_ptr<const void> like;
    if (fields.format().takes("like")) fields.format().authoring()->named(like, kind);
    own = like ? *static_cast<const Instrument*>(like.get()) : Instrument();
}

}  // namespace

Instrument Instrument::tamed() const {
    Instrument copy = *this;
    forEachNumber(copy, [](std::string_view /*name*/, auto& number, FieldRange range) {
        number = sound::within(range, number);
    });
    return copy;
}

void Instrument::describe(Fields& fields) {
    if (fields.inContent()) describeLikeness(fields, *this);
    if (fields("wave", wave) && fields.inContent()) sample = {};
    fields("sample", sample);
    fields("loops", loops);
    const bool hasFilter = fields("filter", filter);
    forEachNumber(*this, [&](std::string_view name, auto& number, FieldRange range) {
        // A filter's setting alone asks for the usual filter.
        const bool isOfFilter = name == "cutoff" || name == "resonance" || name == "sweep";
        if (fields(name, number, range) && isOfFilter && !hasFilter && filter == Filter::none)
            filter = Filter::lowpass;
    });
}

}  // namespace errant
