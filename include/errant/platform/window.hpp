#pragma once

#include <errant/graphics/image.hpp>
#include <errant/morphic/world.hpp>
#include <errant/platform/display.hpp>

#include <memory>
#include <string_view>

namespace errant {

/// Shows a world on the desktop, and feeds its hand.
class Window {
public:
    /// Throws, suggesting `--headless`, if there is no display.
    Window(World& world, std::string_view title);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Hands over what the player has done. Returns false once the window is asked to close.
    bool pollEvents();
    /// Draws the world, as `World::draw` does, and waits for the screen if that can be done.
    void present(double blend);

    [[nodiscard]] bool isFullScreen() const;
    /// Fills the monitor at its own resolution, or goes back to the former size. The world is
    /// resized by a later `pollEvents`. It costs nothing if there is no change.
    void setFullScreen(bool isFull);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The world as a window would show it. It needs a display, but opens no window.
Image takeScreenshot(World& world);

}  // namespace errant
