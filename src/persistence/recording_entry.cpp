#include "persistence/recording_entry.hpp"

#include <errant/core/state.hpp>

#include <bit>

namespace errant {

RecordingEntry::Check RecordingEntry::Check::of(Playground& playground, const TypeRegistry& types) {
    Check check{.state = stateHash(playground, types)};
    playground.forEachWithin([&](const Morph& morph) {
        if (&morph == &playground) return;
        const Vec2 place = morph.position();
        check.places = Random(check.places + morph.id(), std::bit_cast<std::int64_t>(place.x),
                              std::bit_cast<std::int64_t>(place.y))
                           .bits();
    });
    return check;
}

void RecordingEntry::Check::describe(Fields& fields) {
    fields("state", state);
    fields("places", places);
}

void RecordingEntry::describe(Fields& fields) {
    fields("tick", tick);
    fields("commands", commands);
    fields("check", check);
    fields("snapshot", snapshot);
    fields("content", content);
    if (fields.loading() || !performed.empty()) fields("performed", performed);
}

}  // namespace errant
