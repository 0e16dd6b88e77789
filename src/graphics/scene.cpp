#include <errant/core/fields.hpp>
#include <errant/graphics/scene.hpp>

namespace errant {

void Sunlight::describe(Fields& fields) {
    fields("shadow", shadow);
    fields("warm", warm);
    fields("cool", cool);
    fields("shadowStrength", shadowStrength);
}

}  // namespace errant
