#pragma once

#include <errant/graphics/look_parts.hpp>

#include <memory>
#include <variant>

namespace errant {

using LookPart = std::variant<LookSlice, LookWall, LookShadow, LookGlow, LookSheet, LookGround>;

/// What a look needs to know of the sprite that wears it.
struct LookPose {
    /// From 0, standing, to 1, walking.
    double pace = 0;
    /// From 0 to 1. It keeps those who share a look out of step.
    double phase = 0;
    /// The sheet's clip to show, if any, and how many seconds it has run.
    std::string_view clip{};
    double clipTime = 0;
};

/// How a sprite looks, as data: parts at heights above its feet, with +x forward. Parts in one
/// layer are drawn in the order given. A look never changes, and copies share it, so make one for
/// each kind of thing.
class Look {
public:
    /// Draws nothing.
    Look() = default;
    /// Throws if a part is not finite, or a clip is not on its sheet.
    explicit Look(std::vector<LookPart> parts);
    Look(std::initializer_list<LookPart> parts);

    [[nodiscard]] bool empty() const { return !data_; }
    [[nodiscard]] std::span<const LookPart> parts() const;
    /// How far the parts reach from the origin, and how high.
    [[nodiscard]] double radius() const;
    [[nodiscard]] double top() const;
    [[nodiscard]] bool hasShadow() const;

    void drawOn(const Canvas& canvas, const LookPose& pose = {}) const;

    using SometimesNull = void;
    /// Equal looks are stored once.
    void describeValue(Fields& fields);

private:
    struct Data;
    std::shared_ptr<const Data> data_;
};

}  // namespace errant
