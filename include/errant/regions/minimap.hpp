#pragma once

#include <errant/playground/playground.hpp>

namespace errant {

/// A widget that charts the land about the hero, or with none about the camera, awake or not. It
/// marks the hero and its party.
class Minimap : public Morph {
public:
    struct Options {
        /// In points.
        Vec2 size{200, 200};
        /// How many metres it is across, or less if the map is smaller.
        double span = 400;
    };

    explicit Minimap(Playground& playground) : Minimap(playground, Options()) {}
    /// Throws unless the span is from 1 to 1e6.
    Minimap(Playground& playground, const Options& options);

    void setSpan(double metres);
    void drawOn(Canvas& canvas) const override;

protected:
    /// Override it to mark more. The canvas is in the playground's coordinates.
    virtual void drawOver(const Canvas& chart) const;
    /// Throws if it is gone.
    [[nodiscard]] Playground& playground() const { return *playground_; }

private:
    Handle<Playground> playground_;
    double span_ = 1;
};

}  // namespace errant
