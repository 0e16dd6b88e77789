#pragma once

#include <errant/core/interned.hpp>
#include <errant/playground/sprite_component.hpp>

namespace errant {

struct Speech;

/// A creature's voice, which has either of two sides, or both.
///
/// The player hears its `Speech`, which changes nothing in the game.
///
/// Others hear it cry out, on finding a foe and on being hurt, at most once in eight seconds. That
/// is a `Noise`, which tells the allies who hear it where the foe is, and a line in the log.
class Voice : public Responsibility<Voice, SpriteComponent> {
public:
    /// One that cries out. Both are keys for `Playground::text`: the first follows "You hear", and
    /// the second its name.
    explicit Voice(std::string sound = "a cry", std::string voice = "cries out", double range = 10);
    /// One that only the player hears.
    explicit Voice(const Speech& speech);
    ~Voice() override;

    /// That of this sprite alone, which is used in place of its template's unless it is blank.
    [[nodiscard]] const Speech& speech() const;
    void setSpeech(const Speech& speech);

    /// `foe` may be null.
    void cry(Sprite* foe);
    void describe(Fields& fields) override;

private:
    static constexpr FieldRange ranges{.least = 0, .most = 100};

    bool cries_ = true;
    std::string sound_;
    std::string voice_;
    double range_;
    Tick readyAt_ = 0;
    Interned<Speech> speech_;
};

}  // namespace errant
