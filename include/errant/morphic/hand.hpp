#pragma once

#include <errant/morphic/morph.hpp>

namespace errant {

class World;

/// The player's presence in a world: it takes events to morphs, and carries them about. What no
/// morph wants goes to the world's actions.
///
/// A carried morph stays with its owner until it is dropped, so a refused drop changes nothing and
/// a playground sees only the result. No morph crosses between the interface and a playground: the
/// one in the interface gets `dropped` or `received`, and can post a command.
class Hand : public Morph {
public:
    explicit Hand(World& world) : world_(world) {}

    /// Takes an event from the platform, with its position in pixels. From there `pointerLeave`
    /// and `focusLost` mean the window's.
    void feed(const Event& event);
    /// Looks again at what is under the pointer, since that moves too.
    void updateHover();

    /// These three may be null.
    [[nodiscard]] Morph* hovered() const { return hovered_.get(); }
    /// True if that is a widget, and not a playground or a thing in one.
    [[nodiscard]] bool isOverInterface() const;
    [[nodiscard]] Morph* focus() const { return focus_.get(); }
    [[nodiscard]] Morph* carried() const { return carried_.get(); }
    void setFocus(Morph* morph);

    /// The pointer, in the coordinates that `morph`'s submorphs use: for a playground, on its
    /// ground.
    [[nodiscard]] Vec2 pointerIn(const Morph& morph) const;

    [[nodiscard]] Morph* morphAt(Vec2 /*point*/) override { return nullptr; }
    void onAlarm(std::string_view name) override;

protected:
    void drawSubmorphs(const Canvas& canvas) override;

private:
    void movePointer(const Event& event);
    void press(const Event& event);
    void release(const Event& event);
    void turnWheel(const Event& event);
    void type(const Event& event);
    void noteForRepeating(const Event& event);
    void dropCarried(Morph& morph);
    bool moveFocus(bool backwards);
    void letGo();

    [[nodiscard]] Morph* firstToWant(Morph* from, Event event) const;
    void send(Morph* target, Event event) const;

    World& world_;
    Handle<Morph> hovered_;
    Handle<Morph> entered_;
    Handle<Morph> focus_;
    Handle<Morph> pressed_;
    Key pressedKey_ = Key::none;
    /// Would be grabbed if the pointer were dragged.
    Handle<Morph> gripped_;
    Handle<Morph> carried_;
    Vec2 pressedAt_;
    /// From the pointer to the gripped morph's origin, in the world.
    Vec2 grip_;
    /// What the held key would repeat.
    std::optional<Event> repeated_;
    bool inWindow_ = false;
};

}  // namespace errant
