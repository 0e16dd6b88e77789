#pragma once

namespace errant {

/// Throws, suggesting `--headless`, unless there is a display that can be drawn on.
void requireDisplay();

}  // namespace errant
