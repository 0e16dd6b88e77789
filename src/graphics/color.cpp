#include <errant/core/fields.hpp>
#include <errant/graphics/color.hpp>

namespace errant {

void Color::describeValue(Fields& fields) {
    std::uint32_t rgba =
        std::uint32_t{r} << 24U | std::uint32_t{g} << 16U | std::uint32_t{b} << 8U | a;
    fields.format().color(rgba);
    *this = hex(rgba >> 8U);
    a = static_cast<std::uint8_t>(rgba);
}

}  // namespace errant
