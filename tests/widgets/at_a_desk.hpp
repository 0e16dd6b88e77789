#pragma once

#include "support/common.hpp"

#include <errant/persistence/snapshot.hpp>
#include <errant/widgets.hpp>

/// A world, with a mouse and a keyboard that report as a window's do.
class AtADesk : public testing::Test {
protected:
    struct Held {
        bool shift = false;
        bool control = false;
    };

    ~AtADesk() override { EXPECT_EQ(world.faultCount(), 0); }

    void keyDown(Key key) { world.hand().feed({.kind = EventKind::keyDown, .key = key}); }
    void keyUp(Key key) { world.hand().feed({.kind = EventKind::keyUp, .key = key}); }
    void press(std::initializer_list<Key> keys) {
        for (const Key key : keys) tap(world, key);
    }
    void press(Key key, Held held) {
        world.hand().feed(
            {.kind = EventKind::keyDown, .key = key, .shift = held.shift, .control = held.control});
        keyUp(key);
    }
    void type(std::string text) {
        world.hand().feed({.kind = EventKind::text, .text = std::move(text)});
    }
    void mouse(EventKind kind, Vec2 pixel) {
        world.hand().feed({.kind = kind, .position = pixel, .key = Key::mouseLeft});
    }
    void drag(Vec2 from, Vec2 to) {
        mouse(EventKind::pointerDown, from);
        mouse(EventKind::pointerMove, (from + to) / 2);
        mouse(EventKind::pointerMove, to);
        mouse(EventKind::pointerUp, to);
    }
    [[nodiscard]] Vec2 pixelOf(const Morph& morph, Vec2 local) const {
        return morph.transformTo(world).apply(local);
    }

    /// A widget in a playground, made small enough to be seen whole.
    template <class Widget>
    Widget& addToPlayground() {
        playground = world.add<Playground>();
        playground->setTypes(types);
        auto& widget = playground->add<Widget>();
        widget.setScale(0.02);
        frameOf(world);
        return widget;
    }
    /// The same widget in a playground that was saved and loaded, and has the same hash.
    template <class Widget>
    Widget& afterLoading(const Widget& widget) {
        loaded = restoreSnapshot(takeSnapshot(*playground, types), types);
        EXPECT_EQ(firstDifference(*playground, *loaded, types), "");
        return dynamic_cast<Widget&>(*loaded->morphWithId(widget.id()));
    }
    std::string whyItCannotBeSaved() {
        return errorOf([&] { takeSnapshot(*playground, types); });
    }

    TypeRegistry types = standardTypes();
    World world;
    Handle<Playground> playground;
    std::unique_ptr<Playground> loaded;
};
