#pragma once

#include <errant/behavior/guide.hpp>
#include <errant/navigation/nav_chart.hpp>

namespace errant {

/// A component of a playground that finds ways through it, and makes its missions travel by
/// `Journey`. `Game` installs one in each new game.
///
/// It maps each `Solid` and each low `StandingPlatform` that stays put, and each `TerrainCost`.
/// A solid is loose, and left to the collision engines, if it or its carrier has a `DeepLoop`, or
/// if it is a door that opens by itself.
class Cartographer : public Guide {
public:
    /// In the units of `NavPath::work`, each of which takes about 0.1 µs.
    struct Budget {
        std::int64_t eachTick = 20'000;
        std::int64_t eachPath = PathOptions().workLimit;
    };

    Cartographer();
    explicit Cartographer(Budget budget);
    ~Cartographer() override;

    /// The playground's, which is installed if it has none.
    static Cartographer& of(Playground& playground);
    /// A cylinder that holds the sprite however it turns, up to 7% wider so that many can share it.
    static NavProfile profileOf(const Sprite& sprite);

    /// For a journey: the way that `traveller` should take, within this tick's budget. Empty if
    /// that is spent. A search that overspends is paid for by the ticks after.
    virtual std::optional<NavPath> route(const Sprite& traveller, Vec2 goal,
                                         std::int64_t workLimit = INT64_MAX);
    /// The shortest complete way to any of `goals`, or soon one that is nearly straight. If none
    /// can be reached, the way towards the last.
    std::optional<NavPath> routeToAny(const Sprite& traveller, std::span<const Vec2> goals);
    /// Good until the next call of any kind. Questions put to it are not counted in the budget.
    [[nodiscard]] NavMesh& meshFor(const NavProfile& profile);
    [[nodiscard]] NavMesh& meshFor(const Sprite& sprite) { return meshFor(profileOf(sprite)); }

    /// Up to date. It is a cache, and no part of the state.
    [[nodiscard]] const NavChart& chart();
    /// As `NavChart::forgetTiles`.
    void forgetTiles(const std::function<bool(const Rect& tile)>& isUnwanted);
    /// How it would be mapped; empty if it would not be.
    static std::optional<NavPatch> patchOf(const Sprite& sprite);
    static bool isLoose(const Sprite& solid);
    [[nodiscard]] bool hasLooseSolids();

    [[nodiscard]] std::unique_ptr<GoTo> wayTo(const Destination& destination,
                                              GoTo::Options options) const override;
    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::perceive; }
    void uninstalled(Component* successor) override;
    void describe(Fields& fields) override;

    /// Defines the types of this module.
    static void defineTypes(TypeRegistry& types);

private:
    struct Survey;

    Survey& survey();

    Budget budget_;
    std::int64_t credit_ = budget_.eachTick;
    std::unique_ptr<Survey> survey_;
};

}  // namespace errant
