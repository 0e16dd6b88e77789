#pragma once

#include "senses/raster.hpp"

#include <errant/playground/playground_component.hpp>

namespace errant {

class PlayerView;

/// Draws a playground's `Daylight`, lights and `PlayerView`: as one mesh of shade over the ground,
/// and a tint on each sprite, so that a tall tree is not cut by the shadow behind it.
class Gloom : public Veil {
public:
    /// Unless it has a veil already.
    static void ensureIn(Playground& playground);

    [[nodiscard]] bool hides(const Sprite& sprite) const override;
    void dim(Sunlight& sunlight) const override;
    void beginFrame(const Canvas& ground) override;
    [[nodiscard]] Color tintOf(const Sprite& sprite) const override;
    void paintOver(const Canvas& ground) override;

private:
    /// The colours of lights, each by its strength.
    struct Hue {
        float red = 0;
        float green = 0;
        float blue = 0;
        float weight = 0;

        void add(Color color, float strength) {
            red += strength * static_cast<float>(color.r);
            green += strength * static_cast<float>(color.g);
            blue += strength * static_cast<float>(color.b);
            weight += strength;
        }
        [[nodiscard]] Color mean() const {
            const auto channel = [each = 1 / weight](float sum) {
                return static_cast<std::uint8_t>(std::min(255.0F, sum * each));
            };
            return {channel(red), channel(green), channel(blue)};
        }
    };
    /// Each is from 0 to 1, but light adds up.
    struct Sample {
        double light = 0;
        double lit = 0;
        double seen = 0;
        double known = 0;
        Hue hue{};
    };

    void addLights(const Rect& area);
    void addSight(const Sprite& watcher, const Rect& area);
    void addMemory(const PlayerView& view);
    void soften(double Sample::* field, std::size_t reach);
    [[nodiscard]] Color shadeOf(const Sample& sample) const;
    [[nodiscard]] double darknessAt(Vec2 point) const;
    [[nodiscard]] double rememberedDarkness() const;

    // For one frame. There are no shades if nothing is dark.
    senses::Raster raster_;
    double daylight_ = 1;
    std::vector<Sample> samples_;
    std::vector<double> line_;
    std::vector<Color> shades_;
};

}  // namespace errant
