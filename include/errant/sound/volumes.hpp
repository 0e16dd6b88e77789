#pragma once

namespace errant {

/// Each is a factor on the amplitude, from 0 to 1.
struct SoundVolumes {
    double master = 1;
    double music = 1;
    double effects = 1;
};

}  // namespace errant
