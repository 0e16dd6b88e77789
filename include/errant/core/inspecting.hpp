#pragma once

#include <errant/core/field_range.hpp>
#include <errant/core/format.hpp>

namespace errant {

/// A format for a tool that shows or sets the fields of a live object, and is told what they mean.
/// Games have no need of it.
class Inspecting : public Format {
public:
    enum class Hint : std::uint8_t {
        /// These three come before `field`: see `Fields::internal`, `note` and `repeating`.
        internal,
        note,
        repeating,
        /// These come before the value.
        angle,
        dice,
        templateId,
        /// A list of pairs, which content writes as an object.
        table,
    };

    /// `purpose` is to save or to load.
    explicit Inspecting(Purpose purpose) : Format(*this, purpose) {}

    virtual void hint(Hint /*hint*/) {}
    /// Holds for the numbers of the field just announced.
    virtual void limit(FieldRange /*range*/) {}
    /// The values of the enum that follows. They last as long as the program.
    virtual void expectOneOf(std::span<const std::string_view> /*names*/) {}
    /// A `Fields::require` does not hold.
    virtual void unmet(std::string_view /*requirement*/) {}
};

}  // namespace errant
