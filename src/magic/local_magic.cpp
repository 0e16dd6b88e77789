#include <errant/combat/inventory.hpp>
#include <errant/magic/local_magic.hpp>
#include <errant/playground/playground.hpp>
#include <errant/playground/playground_component.hpp>

namespace errant {

const LocalMagic* LocalMagic::at(const Playground& playground, Vec2 place) {
    const LocalMagic* found = nullptr;
    for (const Sprite* each : playground.space().around({place, place})) {
        const auto* own = each->agency().find<LocalMagic>();
        if (own != nullptr && Inventory::holderOf(*each) == nullptr &&
            each->containsPoint(each->placement().unapply(place)))
            found = own;
    }
    if (found == nullptr) found = Geography::find<LocalMagic>(playground, place);
    return found != nullptr ? found : playground.agency().find<LocalMagic>();
}

LocalMagic::Mood LocalMagic::moodAt(const Playground& playground, Vec2 place) {
    const LocalMagic* local = at(playground, place);
    return local != nullptr ? local->mood_ : Mood::normal;
}

void LocalMagic::shape(MandalaShaping& shaping) const {
    const double strength = std::clamp(strength_, strengths.least, strengths.most);
    if (mood_ == Mood::enhances) {
        shaping.reach *= 1 + 0.4 * strength;
        shaping.growth /= 1 + strength;
        shaping.power *= 1 + 0.5 * strength;
    } else if (mood_ == Mood::degrades) {
        shaping.reach *= 1 - 0.25 * strength;
        shaping.growth *= 1 + strength;
        shaping.power /= 1 + strength;
        shaping.warp = std::max(shaping.warp, strength / 2);
        shaping.loss = std::max(shaping.loss, strength / 3);
    }
}

void LocalMagic::describe(Fields& fields) {
    fields("mood", mood_);
    fields("strength", strength_, strengths);
}

}  // namespace errant
