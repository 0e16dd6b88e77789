#pragma once

#include <errant/magic/mandala.hpp>
#include <errant/playground/sprite_component.hpp>

namespace errant {

/// How magic behaves in a place. Give it to a local power; or to any sprite, for the ground that
/// its shape covers; or to the playground, for everywhere else. In content it is "Magic".
class LocalMagic : public Responsibility<LocalMagic> {
public:
    enum class Mood : std::uint8_t {
        normal,
        /// Nothing can be cast from here, and no area whose middle is here exists.
        forbids,
        /// At a strength of 1: areas lie 1.4 times as far, grow half as fast and do 1.5 times as
        /// much.
        enhances,
        /// They lie 0.75 times as far and out of true, a third are lost, and they grow twice as
        /// fast and do half as much.
        degrades,
    };
    static constexpr FieldRange strengths{.least = 0, .most = 2};

    /// Throws outside `strengths`.
    explicit LocalMagic(Mood mood = Mood::normal, double strength = 1)
        : mood_(mood), strength_(strengths.check(strength, "the strength of local magic")) {}

    /// The newest sprite's that covers the place, else the local power's, else the playground's; or
    /// null.
    static const LocalMagic* at(const Playground& playground, Vec2 place);
    static Mood moodAt(const Playground& playground, Vec2 place);

    [[nodiscard]] Mood mood() const { return mood_; }
    /// For one who casts from here. Override it for a place of another kind.
    virtual void shape(MandalaShaping& shaping) const;
    void describe(Fields& fields) override;

private:
    Mood mood_;
    double strength_;
};

}  // namespace errant
