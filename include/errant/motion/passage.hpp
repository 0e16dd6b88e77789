#pragma once

#include <errant/playground/sprite_component.hpp>

namespace errant {

/// The signal that the agency of each who has gone through a passage gets, once it is there.
struct Ported {
    Vec2 from;
};

/// Makes its sprite a way to somewhere else, as a `LevelPortal` does. By turns, its cell offers to
/// enter it.
class Passage : public Responsibility<Passage, SpriteComponent> {
public:
    /// False if it leads nowhere.
    virtual bool send(Sprite& traveller) = 0;
};

}  // namespace errant
