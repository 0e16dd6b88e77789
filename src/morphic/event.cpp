#include <errant/morphic/event.hpp>
#include <errant/morphic/morph.hpp>

namespace errant {

void Event::describe(Fields& fields) {
    fields("kind", kind);
    fields("position", position);
    fields("key", key);
    fields("strength", strength);
    fields("text", text);
    fields("shift", shift);
    fields("control", control);
    fields("other", other);
}

}  // namespace errant
