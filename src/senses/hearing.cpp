#include <errant/playground/components.hpp>
#include <errant/playground/playground.hpp>
#include <errant/senses/hearing.hpp>
#include <errant/senses/memory.hpp>
#include <errant/senses/occlusion.hpp>

namespace errant {

std::vector<Sprite*> Hearing::spread(Playground& playground, const Noise& noise) {
    requireInRange(noise.place, "the place of a noise");
    const double farthest = checkedDistance(noise.range, "the range of a noise") * acuities.most;
    const Deferral deferral;
    std::vector<Sprite*> hearers;
    for (Sprite* each : playground.space().around(Rect::around(noise.place, farthest))) {
        const auto* hearing = each->isRemoved() ? nullptr : each->agency().find<Hearing>();
        if (hearing == nullptr || each == noise.source.get()) continue;
        const double range = noise.range * hearing->acuity_;
        const double distance = each->place().distanceTo(noise.place);
        const Viewpoint ear = Viewpoint::of(*each);
        if (distance >= range ||
            (distance > range / 2 &&
             !ear.hasLineTo({noise.place, ear.height, noise.source.get()}, playground)))
            continue;
        if (auto* perception = each->agency().find<Perception>();
            perception != nullptr && noise.source)
            perception->learn(*noise.source, noise.place, Percept::Source::heard);
        hearers.push_back(each);
        each->agency().emit(noise);
    }
    return hearers;
}

void Hearing::installed() { SenseMemory::ensureIn(sprite()); }

void Footsteps::step(Seconds dt) {
    constexpr double loudest = 2;
    const Vec2 place = sprite().place();
    const double stride = std::exchange(last_, place).value_or(place).distanceTo(place);
    walked_ += stride;
    if (walked_ < 1) return;
    walked_ = 0;
    const double pace = std::min(loudest, stride / (Speed::of(sprite()) * dt.count() + 1e-9));
    Hearing::spread(playground(), {place, range_ * pace, sprite(), "footsteps"});
}

void Footsteps::describe(Fields& fields) {
    fields("range", range_, ranges);
    fields.internal("last", last_);
    fields.internal("walked", walked_);
}

void Hearing::describe(Fields& fields) { fields("acuity", acuity_, acuities); }

}  // namespace errant
