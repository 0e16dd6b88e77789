#include <errant/core/deferral.hpp>

#include <vector>

namespace errant {
namespace {

thread_local std::vector<std::unique_ptr<Described>> retired;

}  // namespace

void Deferral::retire(std::unique_ptr<Described> object) {
    if (depth == 0) return;
    retired.push_back(std::move(object));
    waiting = true;
}

void Deferral::destroyWaiting() {
    // By index, since a destructor may retire more.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t i = 0; i < retired.size(); ++i) retired[i].reset();
    retired.clear();
    waiting = false;
}

}  // namespace errant
