#include "platform/input.hpp"
#include "platform/renderer.hpp"
#include "platform/x11.hpp"

#include <errant/core/log.hpp>
#include <errant/platform/window.hpp>

#include <fmt/core.h>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <sstream>

namespace errant {
namespace {

// Xlib ends the process if it is asked for a window with no pixels.
sf::Vector2u sizeOf(const World& world) {
    return {static_cast<unsigned>(std::max(1.0, world.pixels().x)),
            static_cast<unsigned>(std::max(1.0, world.pixels().y))};
}

// While it exists, what SFML would print goes to the log.
class SfmlLog : std::stringbuf {
public:
    SfmlLog() : before_(sf::err().rdbuf(this)) {}
    ~SfmlLog() override { sf::err().rdbuf(before_); }

private:
    int sync() override {
        std::string message = str();
        str({});
        if (message.ends_with('\n')) message.pop_back();
        // Frames are paced without it.
        const bool isHarmless = message.contains("vertical sync");
        if (!message.empty())
            logMessage(isHarmless ? LogLevel::debug : LogLevel::warn, "SFML: " + message);
        return 0;
    }

    std::streambuf* before_;
};

}  // namespace

struct Window::Parts {
    explicit Parts(World& shown) : world(shown), input(shown.hand()) {}

    void followKeyboard() {
        const KeyMaps maps = readKeyMaps();
        input.setKeyNames(maps.names);
        world.actions().setLayout(maps.places);
    }

    World& world;
    InputFeeder input;
    World::Clipboard formerClipboard = world.clipboard();
    sf::RenderWindow window;
    Renderer renderer;
    DisplayList list;
    bool isFullScreen = false;
    /// Where the window was before it filled a display that has no window manager.
    sf::Vector2i formerPosition;
    sf::Vector2u formerSize;
};

Window::Window(World& world, std::string_view title) {
    requireDisplay();
    const SfmlLog log;
    parts_ = std::make_unique<Parts>(world);
    sf::RenderWindow& window = parts_->window;
    window.create({sizeOf(world).x, sizeOf(world).y},
                  sf::String::fromUtf8(title.begin(), title.end()), sf::Style::Default,
                  Renderer::settings());
    // SFML 2.5 takes the screen's width for its height, and may put the window off the edge.
    const Vec2 room = desktopSize() - world.pixels();
    if (window.getPosition().x > room.x || window.getPosition().y > room.y) {
        window.setPosition(
            {std::max(0, static_cast<int>(room.x / 2)), std::max(0, static_cast<int>(room.y / 2))});
    }
    window.setVerticalSyncEnabled(true);
    window.setKeyRepeatEnabled(false);
    parts_->followKeyboard();
    world.clipboard().read = [] {
        const auto bytes = sf::Clipboard::getString().toUtf8();
        return std::string(bytes.begin(), bytes.end());
    };
    world.clipboard().write = [](const std::string& text) {
        sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
    };
}

Window::~Window() { parts_->world.clipboard() = parts_->formerClipboard; }

bool Window::pollEvents() {
    World& world = parts_->world;
    for (sf::Event event{}; parts_->window.pollEvent(event);) {
        if (event.type == sf::Event::Closed) return false;
        if (event.type == sf::Event::Resized)
            world.resize({1.0 * event.size.width, 1.0 * event.size.height});
        if (event.type == sf::Event::GainedFocus) parts_->followKeyboard();
        parts_->input.feed(event);
    }
    return true;
}

void Window::present(double blend) {
    parts_->world.draw(parts_->list, blend);
    parts_->renderer.render(parts_->list, parts_->window);
    parts_->window.display();
}

bool Window::isFullScreen() const { return parts_->isFullScreen; }

// SFML's own full screen makes a new window, and may change the monitor's mode.
void Window::setFullScreen(bool isFull) {
    if (std::exchange(parts_->isFullScreen, isFull) == isFull) return;
    sf::RenderWindow& window = parts_->window;
    if (askManagerForFullScreen(window.getSystemHandle(), isFull)) return;
    if (isFull) {
        parts_->formerPosition = window.getPosition();
        parts_->formerSize = window.getSize();
        const Vec2 desktop = desktopSize();
        window.setPosition({0, 0});
        window.setSize({static_cast<unsigned>(desktop.x), static_cast<unsigned>(desktop.y)});
    } else if (parts_->formerSize.x > 0) {
        window.setSize(parts_->formerSize);
        window.setPosition(parts_->formerPosition);
    }
}

Image takeScreenshot(World& world) {
    requireDisplay();
    const SfmlLog log;
    const sf::Vector2u size = sizeOf(world);
    sf::RenderTexture target;
    if (!target.create(size.x, size.y, Renderer::settings())) {
        throw Error(
            fmt::format("the graphics driver cannot draw a frame of {} x {}", size.x, size.y));
    }
    DisplayList list;
    world.draw(list);
    Renderer().render(list, target);
    target.display();
    const sf::Image image = target.getTexture().copyToImage();
    const auto* first = reinterpret_cast<const Color*>(image.getPixelsPtr());
    std::vector<Color> pixels(first, first + std::size_t{size.x} * size.y);
    for (Color& pixel : pixels) pixel.a = 255;
    return {static_cast<int>(size.x), static_cast<int>(size.y), std::move(pixels)};
}

}  // namespace errant
