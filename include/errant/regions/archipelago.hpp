#pragma once

#include <errant/regions/floor_plan.hpp>

namespace errant {

struct Lobe {
    Vec2 center;
    double radius = 0;

    bool operator==(const Lobe&) const = default;
};

/// Circles that overlap.
struct Island {
    Vec2 center{};
    std::vector<Lobe> lobes{};
    /// Counts from 0, the first island's, to the last island's.
    int ring = 0;
    /// The point of the shore that is farthest from the centre, and the way out to sea from there.
    Vec2 dock{};
    Angle seaward{};

    /// 0 on land.
    [[nodiscard]] double distanceTo(Vec2 point) const;
    bool operator==(const Island&) const = default;
};

/// In metres.
struct ArchipelagoOptions {
    int islands = 14;
    /// The first and the last have one island each. Each further in has room for one more.
    int rings = 7;
    /// The least and the most for how far an island reaches from its centre.
    double smallest = 16;
    double largest = 30;
    /// No two shores are nearer.
    double gap = 40;

    /// Why they cannot be met; else empty.
    [[nodiscard]] std::string fault() const;
    void describe(Fields& fields);
};

/// Ring by ring, from one at the origin to one due north of it. The rings are arcs about the first
/// island, which widen, and then arcs about the last, which close. Throws the options' fault.
std::vector<Island> layIslands(const ArchipelagoOptions& options, std::uint64_t seed);

/// From one island to another on the next ring, by their indices.
struct SeaRoute {
    std::size_t from = 0;
    std::size_t to = 0;

    auto operator<=>(const SeaRoute&) const = default;
};

/// In order. Each island is on a way from the first to the last, and `forks` is the chance that it
/// gets one more way on.
std::vector<SeaRoute> chartRoutes(std::span<const Island> islands, std::uint64_t seed,
                                  double forks = 0.5);

struct IslandRoles {
    ContainedId first{};
    ContainedId last{};
    WeightedIds others{};

    /// One for each island.
    [[nodiscard]] std::vector<TemplateId> assign(std::span<const Island> islands,
                                                 std::uint64_t seed) const;
    void describe(Fields& fields);
};

}  // namespace errant
