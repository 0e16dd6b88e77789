#pragma once

#include <errant/morphic/world.hpp>
#include <errant/playground/sprite.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>

namespace errant {

/// What a tooltip says.
struct Tip {
    std::string title{};
    std::string words{};
    std::vector<std::string> facts{};

    /// What the content and the components know of a sprite. It has no title if the sprite has no
    /// `Labeled`.
    static Tip about(Sprite& thing);
};

/// Derive a widget from this too, and it has a tooltip.
class TipSource {
public:
    virtual ~TipSource() = default;

    /// With no title, none shows.
    [[nodiscard]] virtual Tip tip() const = 0;
};

/// A card beside the pointer, about the sprite or the `TipSource` under it. Add it to the world
/// last.
class Tooltip : public ColumnLayout {
public:
    explicit Tooltip(World& world);

    /// What it shows now.
    [[nodiscard]] const Tip& tip() const { return tip_; }
    void step(Seconds dt) override;
    /// The pointer passes through, or it would hide its own subject.
    [[nodiscard]] Morph* morphAt(Vec2 /*point*/) override { return nullptr; }

private:
    World& world_;
    Label& title_;
    Label& words_;
    Label& facts_;
    Tip tip_;
};

}  // namespace errant
