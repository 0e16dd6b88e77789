#pragma once

#include <errant/errant.hpp>

#include <map>

/// Paints grass wherever the camera looks. Each square of it follows from the seed and its place.
class Lawn : public errant::Morph {
public:
    explicit Lawn(std::uint64_t seed = 0) : seed_(seed) {}

    void paintGround(errant::Canvas& canvas) const override;
    void describe(errant::Fields& fields) override;

private:
    using Mesh = std::vector<errant::Canvas::Corner>;
    struct Square {
        Mesh turf;
        Mesh plants;
    };

    [[nodiscard]] double noise(errant::Vec2 point, double wavelength) const;
    [[nodiscard]] errant::Color turfAt(errant::Vec2 point) const;
    [[nodiscard]] Square grow(int column, int row) const;

    std::uint64_t seed_;
    mutable std::map<std::pair<int, int>, Square> grown_;
};

/// Still water, which walkers go round and birds fly over.
class Pond : public errant::Sprite {
public:
    Pond();

    void drawOn(errant::Canvas& canvas) const override;
    void paintGround(errant::Canvas& canvas) const override;
};

/// Bare earth or old paving, with a soft edge.
class Clearing : public errant::Morph {
public:
    explicit Clearing(errant::Vec2 radii = {1, 1}, bool paved = false)
        : radii_(radii), paved_(paved) {}

    void paintGround(errant::Canvas& canvas) const override;
    void describe(errant::Fields& fields) override;

private:
    errant::Vec2 radii_;
    bool paved_;
};
