#include "sound/wave_tables.hpp"

#include <algorithm>
#include <numbers>

namespace errant::sound {

const WaveTables& WaveTables::get() {
    static const WaveTables tables;
    return tables;
}

// Level n has the harmonics up to 2^(n/2), and so is the last with some more.
WaveTables::WaveTables() {
    constexpr float pi = std::numbers::pi_v<float>;
    std::vector<Floats> saw(stride / lanes);
    std::vector<Floats> triangle(saw.size());
    std::uint32_t harmonic = 1;
    for (int level = 0; level < levels; ++level) {
        for (; harmonic <= std::exp2(level / 2.0); ++harmonic) {
            const auto order = static_cast<float>(harmonic);
            const float inSaw = (harmonic % 2 == 1 ? 2.0F : -2.0F) / (pi * order);
            const float inTriangle =
                std::array<float, 4>{0, 8, 0, -8}.at(harmonic % 4) / (pi * pi * order * order);
            const std::uint32_t step = harmonic << (32 - bits);
            Words phases = Words{0, 1, 2, 3} * step;
            for (std::size_t i = 0; i < saw.size(); ++i, phases += 4 * step) {
                const Floats sine = sineOf(phases);
                saw[i] += sine * inSaw;
                triangle[i] += sine * inTriangle;
            }
        }
        for (std::size_t i = 0; i < stride; ++i) {
            saws_.push_back(saw[i / lanes][i % lanes]);
            triangles_.push_back(triangle[i / lanes][i % lanes]);
        }
    }
}

// The square doubles the exponent, which so counts half octaves.
std::size_t WaveTables::offsetFor(double step) {
    const double harmonics = 0.5 / step;
    return stride *
           static_cast<std::size_t>(std::clamp(std::ilogb(harmonics * harmonics), 0, levels - 1));
}

}  // namespace errant::sound
