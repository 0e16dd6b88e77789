#include "app/time_tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace errant {
namespace {

constexpr Seconds firstTallyBin{1e-8};
constexpr double tallyBinsToAnOctave = 12;

}  // namespace

void TimeTally::add(Seconds time) {
    const double bin = tallyBinsToAnOctave * std::log2(std::max(1.0, time / firstTallyBin));
    ++bins_.at(std::min(static_cast<std::size_t>(bin), bins_.size() - 1));
    ++count_;
    worst_ = std::max(worst_, time);
}

Seconds TimeTally::within(double share) const {
    double bin = 0.5;
    double left = share * static_cast<double>(count_);
    for (const std::int64_t each : bins_) {
        left -= static_cast<double>(each);
        if (left <= 0) break;
        ++bin;
    }
    return std::min(worst_, firstTallyBin * std::exp2(bin / tallyBinsToAnOctave));
}

std::string TimeTally::inWords() const {
    return fmt::format("{}, median {:.3g} ms, 99% within {:.3g} ms, worst {:.3g} ms", count_,
                       within(0.5).count() * 1000, within(0.99).count() * 1000,
                       worst_.count() * 1000);
}

}  // namespace errant
