#pragma once

#include <errant/playground/sprite_component.hpp>

namespace errant {

/// It is also the signal that a sprite's agency gets on hearing one.
struct Noise {
    Vec2 place{};
    /// How far an ordinary ear hears it in the open. Through anything opaque it carries half as
    /// far.
    double range = 8;
    /// Those who hear it learn that this is at `place`.
    Handle<Sprite> source{};
    std::string kind{};
};

/// Ears. Installing it gives the sprite a `SenseMemory`, as `Sight` does.
class Hearing : public Responsibility<Hearing, SpriteComponent> {
public:
    static constexpr FieldRange acuities{.least = 0, .most = 4};

    /// A factor on the range of each noise. Throws outside `acuities`.
    explicit Hearing(double acuity = 1)
        : acuity_(acuities.check(acuity, "the acuity of Hearing")) {}

    /// Tells all who can hear it, at once, oldest first, and returns them.
    static std::vector<Sprite*> spread(Playground& playground, const Noise& noise);

    void installed() override;
    void describe(Fields& fields) override;

private:
    double acuity_;
};

/// Makes a noise for each metre that its sprite walks. The faster it goes, the farther that
/// carries.
class Footsteps : public Responsibility<Footsteps, SpriteComponent> {
public:
    static constexpr FieldRange ranges{.least = 0, .most = 100};

    /// `range` is that at the sprite's own `Speed`. Throws outside `ranges`.
    explicit Footsteps(double range = 4) : range_(ranges.check(range, "the range of Footsteps")) {}

    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    double range_;
    std::optional<Vec2> last_;
    double walked_ = 0;
};

}  // namespace errant
