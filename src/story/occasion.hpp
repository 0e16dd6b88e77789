#pragma once

#include <errant/combat/effect.hpp>
#include <errant/playground/sprite.hpp>

namespace errant::story {

/// That of an actor who deals with a speaker or a thing, which may be null.
inline Occasion occasionOf(Handle<Sprite> source, Sprite& actor) {
    return {actor.playground(), source.get(), &actor, source ? source->place() : actor.place()};
}

}  // namespace errant::story
