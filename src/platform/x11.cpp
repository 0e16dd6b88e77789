#include "platform/x11.hpp"

#include <errant/core/error.hpp>
#include <errant/platform/display.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string_view>
#include <vector>

// Last, since its macros take common words.
#include <X11/Xlib.h>

namespace errant {
namespace {

using Connection = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

Connection connect() { return {XOpenDisplay(nullptr), &XCloseDisplay}; }

// X names the symbols of ASCII by their codes.
Key keyFor(KeySym symbol) {
    constexpr std::string_view marks = ",.;'/\\-=[]`";
    if (symbol >= 'a' && symbol <= 'z') return keyAfter(Key::a, static_cast<int>(symbol - 'a'));
    if (symbol >= '0' && symbol <= '9') return keyAfter(Key::num0, static_cast<int>(symbol - '0'));
    const std::size_t mark =
        symbol < 128 ? marks.find(static_cast<char>(symbol)) : std::string_view::npos;
    return mark != std::string_view::npos ? keyAfter(Key::comma, static_cast<int>(mark))
                                          : Key::none;
}

struct PlacedKey {
    Key place = Key::none;
    /// SFML names a key after the first of its four symbols that it knows.
    Key reported = Key::none;
    Key digit = Key::none;
};

std::vector<PlacedKey> placedKeys(Display* display) {
    struct KeyRow {
        unsigned firstCode;
        std::string_view onUsKeyboard;
    };
    constexpr std::array rows{KeyRow{10, "1234567890-="}, KeyRow{24, "qwertyuiop[]"},
                              KeyRow{38, "asdfghjkl;'`"}, KeyRow{51, "\\zxcvbnm,./"}};
    std::vector<PlacedKey> keys;
    XKeyEvent press{};
    press.display = display;
    for (const KeyRow& row : rows) {
        press.keycode = row.firstCode;
        for (const char letter : row.onUsKeyboard) {
            PlacedKey& key = keys.emplace_back(keyFor(static_cast<KeySym>(letter)));
            for (int index = 0; index < 4; ++index) {
                const Key known = keyFor(XLookupKeysym(&press, index));
                if (key.reported == Key::none) key.reported = known;
                if (index < 2 && known >= Key::num0 && known <= Key::num9) key.digit = known;
            }
            ++press.keycode;
        }
    }
    return keys;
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

KeyMaps readKeyMaps() {
    KeyMaps maps;
    const Connection display = connect();
    if (!display) return maps;
    const std::vector<PlacedKey> keys = placedKeys(display.get());
    for (const PlacedKey& key : keys) {
        // An event does not say which of two keys with one name it is from.
        if (std::ranges::count(keys, key.reported, &PlacedKey::reported) == 1)
            maps.names.set(key.reported, key.digit);
        maps.places.set(key.place, maps.names.at(key.reported));
    }
    return maps;
}

}  // namespace errant
