#pragma once

#include <errant/core/handle.hpp>
#include <errant/geometry/vec2.hpp>
#include <errant/morphic/key.hpp>

#include <string>

namespace errant {

class Morph;

enum class EventKind : std::uint8_t {
    /// These four go to the morph under the pointer, or the nearest owner that wants them. The
    /// one that took a press also gets the moves and the release that follow.
    pointerDown,
    pointerUp,
    pointerMove,
    wheel,
    pointerEnter,
    pointerLeave,
    /// These three go to the morph that has the keyboard focus, or the nearest owner that wants
    /// them.
    keyDown,
    keyUp,
    text,
    /// A morph takes the focus by wanting this. `key` says how it would come: by Tab or a click.
    focusGained,
    focusLost,
    /// The hand has picked this morph up.
    grabbed,
    /// This morph was dropped into `other`.
    dropped,
    /// `other` was dropped into this morph.
    received,
    /// For a playground: the action named `text` has a new `strength`.
    action,
    /// For the engine: this morph threw while it was drawn, and must stop.
    fault,
    /// For a widget that wants it: the last `keyDown` or `text` again, while its key is held.
    keyRepeat,
};

/// Something that the player did. The platform gives the hand events in pixels, and the hand gives
/// them to morphs.
struct Event {
    EventKind kind = EventKind::pointerMove;
    /// The pointer, in the coordinates that the receiver's submorphs use. For a drop, where the
    /// dropped morph lands, in those of the morph that receives it.
    Vec2 position{};
    Key key = Key::none;
    /// How far a key is pressed, from 0 to 1; or notches of the wheel, positive away from the
    /// player.
    double strength = 1;
    /// UTF-8.
    std::string text{};
    bool shift = false;
    bool control = false;
    Handle<Morph> other{};

    void describe(Fields& fields);
};

}  // namespace errant
