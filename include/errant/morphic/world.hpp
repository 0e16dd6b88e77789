#pragma once

#include <errant/morphic/actions.hpp>
#include <errant/morphic/hand.hpp>
#include <errant/morphic/stage.hpp>

namespace errant {

class DisplayList;

/// The root of the tree: what a window shows. Its submorphs are the playground and the widgets,
/// which are measured in points, and its clock runs on while the playground is paused.
class World : public Stage {
public:
    struct Clipboard {
        std::function<std::string()> read;
        std::function<void(const std::string& text)> write;
    };

    explicit World(Vec2 pixels = {1280, 720});
    ~World() override;

    /// A submorph that is always drawn last.
    [[nodiscard]] Hand& hand() { return *hand_; }
    [[nodiscard]] Actions& actions() { return actions_; }

    /// In UTF-8. It is the desktop's while a window shows this world, and else the world's own.
    [[nodiscard]] Clipboard& clipboard() { return clipboard_; }

    [[nodiscard]] Vec2 pixels() const { return pixels_; }
    void resize(Vec2 pixels);
    /// Pixels to the point, from 0.25 to 8. It scales widgets, not the playground.
    [[nodiscard]] double uiScale() const { return uiScale_; }
    void setUiScale(double scale);

    /// Makes a frame. `blend` is how far time has run from the last tick towards the next.
    void draw(DisplayList& list, double blend = 1);
    /// The frontmost morph at a position in points, with layout brought up to date.
    [[nodiscard]] Morph* morphAtPoint(Vec2 point);

    [[nodiscard]] Rect localBounds() const override { return {{}, pixels_}; }

protected:
    [[nodiscard]] Transform contentTransform() const override { return {.axis = {uiScale_, 0}}; }

private:
    void tellStages(std::string_view action, double strength);

    Actions actions_;
    Clipboard clipboard_;
    Handle<Hand> hand_;
    Vec2 pixels_;
    double uiScale_ = 1;
};

}  // namespace errant
