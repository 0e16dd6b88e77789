#pragma once

#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>

#include <functional>

namespace errant {

/// Teaches a game one line at a time. It shows the first hint that is due and has not been heeded.
class HintStrip : public RowLayout {
public:
    using Test = std::function<bool(const Sprite& hero)>;

    struct Hint {
        /// A key for `Playground::text`. An action's name in braces, as "{take}", stands for its
        /// key.
        std::string text{};
        /// Once this is true, the hint is done with.
        Test until{};
        /// With none, it is due from the start.
        Test when{};
        /// The longest that it shows, in game time.
        Seconds lasts{14};
    };

    HintStrip(World& world, Playground& playground, std::vector<Hint> hints);

    /// Empty while none shows.
    [[nodiscard]] const std::string& text() const { return label_.text(); }

    void step(Seconds dt) override;
    /// The pointer passes through, to the ground.
    [[nodiscard]] Morph* morphAt(Vec2 /*point*/) override { return nullptr; }

private:
    World& world_;
    Handle<Playground> playground_;
    std::vector<Hint> hints_;
    Label& label_;
    Tick lastTick_;
};

}  // namespace errant
