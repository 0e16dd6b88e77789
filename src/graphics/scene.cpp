#include <errant/core/fields.hpp>
#include <errant/graphics/scene.hpp>

namespace errant {

void Sunlight::describe(Fields& fields) {
    fields("shadow", shadow, {.least = -10, .most = 10});
    fields("warm", warm);
    fields("cool", cool);
    fields("shadowStrength", shadowStrength, {.least = 0, .most = 1});
}

}  // namespace errant
