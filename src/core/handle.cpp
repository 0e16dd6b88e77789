#include <errant/core/handle.hpp>

namespace errant {

void detail::refuseEmptyHandle() {
    throw Error("a handle was used, but it is empty or its morph is gone");
}

}  // namespace errant
