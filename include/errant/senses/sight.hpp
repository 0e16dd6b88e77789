#pragma once

#include <errant/core/interned.hpp>
#include <errant/senses/occlusion.hpp>

namespace errant {

/// The ground that is seen: what is in any of the fields of sight, and lit.
struct GroundView {
    detail::PooledVector<VisibilityPolygon> fields{};
    /// By day there are none, and all is lit.
    detail::PooledVector<VisibilityPolygon> lights{};

    [[nodiscard]] bool contains(Vec2 point) const;
    /// True if some of a convex outline is both in sight and lit.
    [[nodiscard]] bool touches(std::span<const Vec2> outline) const;

    void describe(Fields& described);
};

/// Eyes. Installing it gives the sprite a `SenseMemory`, and from then on its missions know only
/// what it perceives.
class Sight : public Responsibility<Sight, SpriteComponent> {
public:
    struct Options {
        double range = 20;
        /// The whole width, about the sprite's heading.
        Angle cone = Angle::turns(1);
        /// This near, it makes things out behind it too.
        double nearRange = 1.5;
        /// How far it sees what is not lit, at night.
        double darkRange = 2;

        bool operator==(const Options&) const = default;
        void describe(Fields& fields);
    };
    static constexpr FieldRange ranges{.least = 0, .most = 200};

    Sight();
    /// Throws if a range is outside `ranges`, or the cone is not from 0 to 360°.
    explicit Sight(const Options& options);

    // For a viewer that has no `Sight`, these go by the default options.

    static Options optionsOf(const Sprite& viewer);
    /// From the one's `Viewpoint` to the other's.
    static bool sees(const Sprite& viewer, const Sprite& other) {
        return sees(viewer, Viewpoint::of(other));
    }
    static bool sees(const Sprite& viewer, const Viewpoint& point);
    static GroundView viewOf(const Sprite& viewer, double farthest = ranges.most);
    /// What it would see if all were lit.
    static detail::PooledVector<VisibilityPolygon> fieldsOf(const Sprite& viewer,
                                                            double farthest = ranges.most);
    /// How far it sees what is not lit, in the present daylight.
    static double unlitRangeOf(const Sprite& viewer);

    void installed() override;
    void describe(Fields& fields) override;

private:
    void check() const;

    Interned<Options> options_;
};

}  // namespace errant
