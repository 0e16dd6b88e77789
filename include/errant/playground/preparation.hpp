#pragma once

#include <errant/playground/sprite_component.hpp>

namespace errant {

/// A component that does one thing once its sprite is in a playground and has all the components of
/// its template, or else in its first step, and then removes itself.
class Preparation : public SpriteComponent {
public:
    void attached() override;
    void step(Seconds /*dt*/) override { onAdded({}); }

protected:
    virtual void prepare() = 0;

private:
    void onAdded(const JustAdded& signal);
};

}  // namespace errant
