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
    // Last first, which leaves the pools in the order that they were. A destructor may retire more.
    while (!retired.empty()) {
        const std::unique_ptr<Described> object = std::move(retired.back());
        retired.pop_back();
    }
    waiting = false;
}

}  // namespace errant
