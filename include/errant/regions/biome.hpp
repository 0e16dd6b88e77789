#pragma once

#include <errant/core/template_id.hpp>
#include <errant/regions/local_power.hpp>

#include <map>

namespace errant {

/// How a biome scatters one kind of thing.
struct BiomeSpawner {
    /// A template, a spawn table, a map, or the defined name of a kind of sprite. Empty for none.
    ContainedId spawn{};
    /// To a hectare, which is 100 m by 100 m, of ground that features have left free.
    double density = 10;
    /// No two in a region are nearer.
    double spacing = 1;
    /// Each keeps this radius clear of features, of borders, and of what others keep clear.
    double room = 0.5;
    /// Each is scaled by a factor between these two.
    std::array<double, 2> scale{1, 1};

    /// Why it cannot be met; else empty.
    [[nodiscard]] std::string fault() const;
    void describe(Fields& fields);
};

/// What grows and lives in a region, by kinds such as "trees". A subclass, or a template with a
/// base, changes some of another's spawners. A kind that it does not name is looked up in the biome
/// of the region above.
class Biome : public Responsibility<Biome, PlaceComponent> {
public:
    explicit Biome(std::string name = {});

    [[nodiscard]] const std::string& name() const { return name_; }
    void setName(std::string name) { name_ = std::move(name); }

    [[nodiscard]] const std::map<std::string, BiomeSpawner>& spawners() const { return spawners_; }
    /// Throws its fault.
    Biome& set(const std::string& kind, BiomeSpawner spawner);

    void describe(Fields& fields) override;

private:
    std::string name_;
    std::map<std::string, BiomeSpawner> spawners_;
};

/// The kinds that are grown in a region and those within it, each as its biome says. Earlier ones
/// get room first. With none, all that the biome names are grown, the bulkiest first. In content it
/// is "Grow".
class Growth : public Responsibility<Growth, PlaceComponent> {
public:
    explicit Growth(std::vector<std::string> kinds = {}) : kinds_(std::move(kinds)) {}

    [[nodiscard]] const std::vector<std::string>& kinds() const { return kinds_; }

    void describe(Fields& fields) override;

private:
    std::vector<std::string> kinds_;
};

/// The ground of a region and those within it. It blends with its neighbours' over some metres.
class Turf : public Responsibility<Turf, SpriteComponent> {
public:
    /// These are as in `LookGround`.
    explicit Turf(Color color = Color::hex(0x4c7a44), GroundPattern pattern = GroundPattern::tufts,
                  Color accent = Color::clear())
        : paint_{.color = color, .pattern = pattern, .accent = accent} {}

    [[nodiscard]] const LookGround& paint() const { return paint_; }

    void describe(Fields& fields) override;

private:
    LookGround paint_;
};

}  // namespace errant
