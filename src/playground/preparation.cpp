#include <errant/playground/preparation.hpp>

namespace errant {

void Preparation::attached() { agency().listen<&Preparation::onAdded>(*this); }

void Preparation::onAdded(const JustAdded& /*signal*/) {
    const Deferral deferral;
    agency().retire(agency().takeRivalOf(*this));
    prepare();
}

}  // namespace errant
