#include <errant/playground/playground.hpp>
#include <errant/senses/attention.hpp>
#include <errant/senses/sight.hpp>

namespace errant {

bool Attention::isFresh() const {
    return percept_.sprite && percept_.at > playground().now() - ticksPerSecond / 4;
}

std::vector<Percept> Attention::percepts() const {
    if (!percept_.sprite) return {};
    Percept percept = percept_;
    percept.isCurrent = isFresh();
    return {percept};
}

bool Attention::seesPlace(Vec2 place) const {
    return agency().find<Sight>() != nullptr &&
           Sight::sees(sprite(), {place, Viewpoint::of(sprite()).height});
}

void Attention::learn(Sprite& other, Vec2 place, Percept::Source source) {
    requireInRange(place, "the place of a percept");
    percept_ = {other, place, playground().now(), source};
}

std::optional<Percept> Attention::lookFor(Sprite& other) {
    const bool isInMind = percept_.sprite.get() == &other;
    if (isInMind && isFresh()) return percept_;
    if (agency().find<Sight>() != nullptr && Sight::sees(sprite(), other)) {
        percept_ = {other, other.place(), playground().now()};
        return percept_;
    }
    if (!isInMind) return std::nullopt;
    percept_.isCurrent = false;
    return percept_;
}

}  // namespace errant
