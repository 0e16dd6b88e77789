#include <errant/agency/agency.hpp>
#include <errant/core/error.hpp>
#include <errant/core/types.hpp>

namespace errant {

void AgencyHost::rowChanged() { hosted_->followHost(); }

std::string Component::responsibility() const {
    return column_ != 0 ? cppName(detail::Column::numbered(column_).type()) : "";
}

void Component::setAsleep(bool asleep) {
    if (asleep == asleep_ || !installed_ || !steps_) return;
    asleep_ = asleep;
    agency().countAwake(asleep ? -1 : 1);
}

void Component::refuseWithoutAgency() const {
    throw Error(
        cppName(typeid(*this)) +
        " is not installed in an agency yet: do this in installed(), not in its constructor");
}

}  // namespace errant
