#pragma once

#include <errant/story/fact.hpp>
#include <errant/story/journal.hpp>

namespace errant::hud {

inline bool isOpenErrand(const Errand& errand) {
    return errand.status == Errand::Status::open && errand.goal;
}

inline bool isWorthShowing(const Fact& fact) {
    return fact.isWhereabouts() ? fact.value > 0 && fact.place : !fact.text.empty();
}

}  // namespace errant::hud
