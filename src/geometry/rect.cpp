#include <errant/core/fields.hpp>
#include <errant/geometry/rect.hpp>

namespace errant {

void Rect::describe(Fields& fields) {
    fields("min", min);
    fields("max", max);
}

}  // namespace errant
