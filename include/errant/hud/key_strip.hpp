#pragma once

#include <errant/widgets/label.hpp>

#include <functional>
#include <string>

namespace errant {

/// A line at the foot of the world that names a game's keys. It wraps in a narrow window, and hides
/// while it has no text. Add it to the world.
class KeyStrip : public Morph {
public:
    /// The `bottom`, in points, that keeps the ready-made panels clear of two lines of it.
    static constexpr double clearance = 44;

    explicit KeyStrip(std::string text);
    /// It calls `words` in its first step, and then ten times a second.
    explicit KeyStrip(std::function<std::string()> words);

    [[nodiscard]] const std::string& text() const { return label_.text(); }

    void step(Seconds dt) override;
    void layOut() override;

private:
    void ownerResized() override;

    Morph& plate_;
    Label& label_;
    std::function<std::string()> words_;
};

}  // namespace errant
