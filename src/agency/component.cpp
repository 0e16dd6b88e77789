#include <errant/agency/agency.hpp>
#include <errant/core/error.hpp>
#include <errant/core/types.hpp>

namespace errant {

void AgencyHost::rowChanged() { hosted_->followHost(); }

std::string Component::responsibility() const {
    return column_ != 0 ? cppName(detail::Column::numbered(column_).type()) : "";
}

void Component::changeSleep() {
    if (!installed_ || !steps_) return;
    asleep_ = !asleep_;
    agency().stepperOf(*this)->isAsleep = asleep_;
    agency().countAwake(asleep_ ? -1 : 1);
}

void Component::nap(Tick steps) const {
    if (Agency::Stepper* stepper = installed_ ? agency().stepperOf(*this) : nullptr)
        stepper->nap =
            static_cast<std::uintptr_t>(std::clamp<Tick>(steps, 0, Agency::Stepper::longestNap)) &
            0x3fffU;
}

void Component::refuseWithoutAgency() const {
    throw Error(
        cppName(typeid(*this)) +
        " is not installed in an agency yet: do this in installed(), not in its constructor");
}

}  // namespace errant
