#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/core/format.hpp>
#include <errant/core/types.hpp>

#include <fmt/core.h>

#include <charconv>

namespace errant {

void Format::numbers(std::span<double> values) {
    detail::requireCount(beginList(values.size()), values.size());
    for (double& number : values) value(number);
    endList();
}

void Format::color(std::uint32_t& rgba) {
    std::string text = "#00000000";
    for (std::size_t i = 8, rest = rgba; i > 0; --i, rest /= 16) {
        text[i] = "0123456789abcdef"[rest % 16];
    }
    value(text);
    if (purpose_ != Purpose::load) return;
    const char* end = text.data() + text.size();
    if (text.size() != 9 || text[0] != '#' || std::from_chars(&text[1], end, rgba, 16).ptr != end) {
        throw Error(fmt::format("\"{}\" is not a colour of the form #rrggbbaa", text));
    }
}

void Format::writeClass(const Described& /*object*/) {}

const TypeDefinition& Format::readClass() { throw Error("this format cannot make objects"); }

void Format::identity(Entity& /*entity*/, EntityId& id) { value(id); }

void Format::link(detail::Row& row, LinkTest /*accepts*/) {
    const Entity* target = row.current() || row.dormant() ? row.entity() : nullptr;
    EntityId id = target != nullptr ? target->id() : 0;
    if (target != nullptr && id == 0 && purpose_ == Purpose::save) {
        throw Error(fmt::format(
            "a handle or a delegation leads to a {} that is in no playground, and would be lost",
            cppName(typeid(*target))));
    }
    if (present(id != 0 && id < firstInterfaceId)) value(id);
}

void Format::shared(std::uint64_t /*digest*/, std::shared_ptr<const void>& value,
                    SharedValue describe) {
    Fields fields(*this);
    describe(fields, value);
}

}  // namespace errant
