#include "platform/x11.hpp"

#include <errant/core/error.hpp>
#include <errant/platform/display.hpp>

#include <fmt/core.h>

#include <cstdlib>
#include <memory>
#include <string_view>

// Last, since its macros take common words.
#include <X11/XKBlib.h>
#include <X11/Xlib.h>

namespace errant {
namespace {

using Connection = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

Connection connect() { return {XOpenDisplay(nullptr), &XCloseDisplay}; }

// X names the symbols of ASCII by their codes.
Key keyFor(KeySym symbol) {
    constexpr std::string_view marks = ",.;'/\\-=[]`";
    if (symbol >= 'a' && symbol <= 'z') return keyAfter(Key::a, static_cast<int>(symbol - 'a'));
    const std::size_t mark =
        symbol < 128 ? marks.find(static_cast<char>(symbol)) : std::string_view::npos;
    return mark != std::string_view::npos ? keyAfter(Key::comma, static_cast<int>(mark))
                                          : Key::none;
}

}  // namespace

// SFML aborts where there is none, so it is asked for first.
void requireDisplay() {
    constexpr std::string_view advice =
        "Use --headless to run without a window; a screenshot needs a display even so, and "
        "xvfb-run gives one.";
    // It stays open: a server with no clients resets, and would turn SFML away meanwhile.
    static Connection display = connect();
    if (!display) display = connect();
    if (!display) {
        const char* name = std::getenv("DISPLAY");  // NOLINT(concurrency-mt-unsafe)
        const bool isSet = name != nullptr && *name != '\0';
        throw Error(fmt::format(
            "there is no display ({}). {}",
            isSet ? fmt::format("cannot open \"{}\"", name) : "DISPLAY is not set", advice));
    }
    if (int unused = 0; XQueryExtension(display.get(), "GLX", &unused, &unused, &unused) == 0) {
        throw Error(fmt::format("the display has no OpenGL (GLX). {}", advice));
    }
}

Vec2 desktopSize() {
    const Connection display = connect();
    if (!display) return {};
    const int screen = XDefaultScreen(display.get());
    return {1.0 * XDisplayWidth(display.get(), screen),
            1.0 * XDisplayHeight(display.get(), screen)};
}

// As the Extended Window Manager Hints lay down for _NET_WM_STATE.
bool askManagerForFullScreen(unsigned long window, bool isFull) {
    const Connection display = connect();
    if (!display) return false;
    const auto atom = [&](const char* name) {
        return XInternAtom(display.get(), name, False);
    };
    const ::Window root = XDefaultRootWindow(display.get());
    // Only a window manager has the root's requests redirected to it.
    XWindowAttributes attributes{};
    XGetWindowAttributes(display.get(), root, &attributes);
    if ((attributes.all_event_masks & SubstructureRedirectMask) == 0) return false;

    constexpr long fromApplication = 1;
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = window;
    event.xclient.message_type = atom("_NET_WM_STATE");
    event.xclient.format = 32;
    event.xclient.data.l[0] = isFull ? 1 : 0;
    event.xclient.data.l[1] = static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN"));
    event.xclient.data.l[3] = fromApplication;
    XSendEvent(display.get(), root, False, SubstructureRedirectMask | SubstructureNotifyMask,
               &event);
    return true;
}

KeyboardLayout readKeyboardLayout() {
    struct KeyRow {
        int firstCode;
        std::string_view onUsKeyboard;
    };
    constexpr std::array rows{KeyRow{24, "qwertyuiop[]"}, KeyRow{38, "asdfghjkl;'`"},
                              KeyRow{52, "zxcvbnm,./"}};

    KeyboardLayout layout;
    const Connection display = connect();
    if (!display) return layout;
    for (const KeyRow& row : rows) {
        for (int code = row.firstCode; const char letter : row.onUsKeyboard) {
            const KeySym symbol =
                XkbKeycodeToKeysym(display.get(), static_cast<KeyCode>(code++), 0, 0);
            layout.set(keyFor(static_cast<KeySym>(letter)), keyFor(symbol));
        }
    }
    return layout;
}

}  // namespace errant
