#include "sound/sinc_kernel.hpp"

#include <algorithm>
#include <numbers>

namespace errant::sound {

SincKernel::SincKernel(double stretch)
    : quads_(static_cast<std::size_t>(std::lround(8 * stretch))) {
    const auto sine = [](Floats turns) {
        return sineOf(reinterpret_cast<Words>(__builtin_convertvector(turns * 0x1p24F, Integers))
                      << 8U);
    };
    const auto width = static_cast<float>(taps());
    for (unsigned offset = 0; offset <= 1U << bits; ++offset) {
        Floats away = Floats{1, 2, 3, 4} - (width / 2 + static_cast<float>(offset) / (1U << bits));
        for (std::size_t i = 0; i < quads_; ++i, away += float{lanes}) {
            const Floats window =
                0.42F + 0.5F * sine(away / width + 0.25F) + 0.08F * sine(2 * away / width + 0.25F);
            const Floats sinc = sine(away / static_cast<float>(2 * stretch)) /
                                (std::numbers::pi_v<float> * (away == 0 ? Floats{} + 1 : away));
            weights_.push_back(window *
                               (away == 0 ? Floats{} + static_cast<float>(1 / stretch) : sinc));
        }
    }
}

const std::vector<SincKernel>& SincKernel::all() {
    static const std::vector<SincKernel> kernels = [] {
        std::vector<SincKernel> made;
        for (int quarters = 0; std::exp2(quarters / 4.0) <= fastest; ++quarters)
            made.emplace_back(std::exp2(quarters / 4.0));
        return made;
    }();
    return kernels;
}

const SincKernel& SincKernel::forStep(double step) {
    // A sound that strays a little sharp need not be dulled for it.
    const double quarters = std::ceil(4 * std::log2(std::clamp(step, 1.0, fastest)) - 0.2);
    return all()[static_cast<std::size_t>(std::max(0.0, quarters))];
}

}  // namespace errant::sound
