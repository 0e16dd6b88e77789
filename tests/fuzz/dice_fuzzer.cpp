#include <errant/core/dice.hpp>

#include <cstdlib>

using namespace errant;

// Whatever is taken as dice must roll within its bounds, and be the same dice when written out.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Dice dice;
    try {
        dice = Dice(std::string_view(reinterpret_cast<const char*>(data), size));
    } catch (const Error&) {
        return 0;
    }
    Random random(size);
    const int rolled = dice.roll(random);
    if (rolled < dice.least() || rolled > dice.most() || Dice(dice.text()) != dice) std::abort();
    return 0;
}
