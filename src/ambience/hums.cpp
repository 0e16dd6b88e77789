#include "ambience/hums.hpp"

#include "ambience/repertoire.hpp"

namespace errant::ambience {

void Hums::choose(std::span<const Sprite* const> sprites, const Ear& ear) {
    const SoundEffect* ofPlace = soundFor({"hum"}, ear);
    std::erase_if(hums_, [&](const Hum& each) {
        const SoundEffect* now = ofPlace;
        if (each.sprite)
            now = std::ranges::count(sprites, each.sprite->get()) > 0
                      ? ownSoundOf(**each.sprite, "hum")
                      : nullptr;
        if (now != nullptr && *now == each.effect) return false;
        for (const Layer& layer : each.layers) {
            for (const Mixer::Ticket ticket : layer.tickets) stagehand_.mixer().stop(ticket, 0.4s);
        }
        return true;
    });
    const auto keepUp = [&](std::optional<Handle<const Sprite>> sprite, const SoundEffect* effect) {
        if (effect != nullptr && std::ranges::count(hums_, sprite, &Hum::sprite) == 0)
            hums_.push_back({sprite, *effect});
    };
    keepUp(std::nullopt, ofPlace);
    for (const Sprite* each : sprites) keepUp(*each, ownSoundOf(*each, "hum"));
}

void Hums::step(const Ear& ear) {
    constexpr Seconds oftenest{0.05};
    for (Hum& hum : hums_) {
        if (hum.sprite && !*hum.sprite) continue;
        const Stagehand::Setting setting{
            .ear = ear, .source = hum.sprite ? hum.sprite->get() : nullptr, .isBackground = true};
        for (std::size_t i = 0; i < hum.layers.size(); ++i) {
            Layer& layer = hum.layers[i];
            layer.left -= tickLength;
            if (layer.left > 0s) continue;
            const auto [ticket, length] = stagehand_.startHum(hum.effect, i, setting);
            layer.tickets = {ticket, layer.tickets[0]};
            // One that was out of range, or found the mixer full, is soon tried again.
            const bool isWaiting = ticket.serial == 0 && !(length < 1s);
            layer.left = isWaiting ? 1s : std::max(oftenest, layer.left + length);
        }
    }
}

}  // namespace errant::ambience
