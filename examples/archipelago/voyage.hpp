#pragma once

#include "boat.hpp"

#include <set>

/// The sailor's part: it docks, goes ashore, lights lamps, opens chests and casts off.
class Voyage : public errant::Responsibility<Voyage, errant::SpriteComponent> {
public:
    errant::Handle<Boat> boat;
    /// By their indices in the chart.
    std::optional<std::size_t> mooredAt;
    std::set<std::size_t> lit;
    std::int64_t coins = 0;

    [[nodiscard]] const errant::IslandSea& sea() const;
    [[nodiscard]] const errant::IslandSea::Chart& chart() const;
    /// The island at which it could dock now, if any.
    [[nodiscard]] std::optional<std::size_t> dockInReach() const;
    [[nodiscard]] bool canCastOff() const;

    void dockAt(std::size_t island);
    void castOff();

    void installed() override;
    void step(errant::Seconds dt) override;
    void describe(errant::Fields& fields) override;

private:
    errant::Handle<errant::RegionMap> map_;
};

/// Keeps a walker on the land and the dock of the island where its boat is moored.
class Ashore : public errant::Sliding {
public:
    [[nodiscard]] errant::MoveResult resolve(const errant::Sprite& mover,
                                             errant::Vec2 offset) override;
};

/// Sails the routes from the first island to the last, and docks at each on the way.
class Cruise : public errant::Mission {
public:
    [[nodiscard]] std::string doing() const override { return "cruising north"; }
    void describe(errant::Fields& fields) override;

protected:
    void next() override;

private:
    std::size_t bound_ = 0;
};
