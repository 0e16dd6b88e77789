#pragma once

#include <errant/core/random.hpp>
#include <errant/playground/sprite.hpp>

#include <optional>
#include <span>

namespace errant {

class Catalog;

struct SpawnOptions {
    /// These two are on top of the template's own.
    Angle heading{};
    double scale = 1;
    /// Spawn tables leave out what has a higher `MinimumLevel`. By default it is that of the spawn
    /// under way, and else nothing is left out.
    std::optional<int> level{};
    /// The position is in its coordinates. By default the playground.
    Morph* owner = nullptr;
    /// Where its chance comes from. By default that of the spawn under way, or the playground's.
    Random* random = nullptr;
    /// In place of the template's.
    std::optional<ConvexPolygon> shape{};
    /// That of a sprite's `origin`, to have all that was left to chance in it come out the same.
    std::optional<std::uint32_t> luck{};
};

/// A class that code asks a template to be made of.
struct SpawnClass {
    std::unique_ptr<Sprite> (*make)();
    bool (*fits)(const Sprite& sprite);
};

/// All that a catalog was made from, in a form that a recording can hold.
class CatalogSource : public Described {
public:
    /// Throws if these types cannot read it.
    [[nodiscard]] virtual std::shared_ptr<const Catalog> open(const TypeRegistry& types) const = 0;
};

/// What a playground spawns from, and finds its text in. It never changes. `Content` is the one
/// that is read from JSON, and games reach it through the playground.
class Catalog {
public:
    /// What the spawns within one call have in common.
    struct Spawning;

    Catalog() = default;
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    virtual ~Catalog() = default;

    /// True if `spawn` knows the id.
    [[nodiscard]] virtual bool has(std::string_view /*id*/) const { return true; }
    /// True if `id` is `base`, or has it among its bases at any remove.
    [[nodiscard]] virtual bool isA(std::string_view id, std::string_view base) const = 0;
    /// As `Playground::text`.
    [[nodiscard]] virtual std::string text(std::string_view key, std::string_view language,
                                           int count) const = 0;
    /// Components with what the template gives to their `Fields::cosmetics`. They last as long as
    /// the catalog. An empty id stands for the whole game, whose later mods come first.
    [[nodiscard]] virtual std::span<const Component* const> cosmeticsOf(
        std::string_view /*id*/) const {
        return {};
    }
    /// The names of the mods in it, which a save needs.
    [[nodiscard]] virtual std::vector<std::string> mods() const = 0;
    [[nodiscard]] virtual std::unique_ptr<CatalogSource> source() const = 0;

protected:
    friend Playground;

    virtual Sprite* spawn(Playground& playground, std::string_view id, Vec2 position,
                          const SpawnOptions& options, const SpawnClass* as,
                          Spawning*& underWay) const = 0;
    /// Gives sprites the looks that have changed since `former`.
    virtual void restyle(Playground& playground, const Catalog& former) const = 0;
};

}  // namespace errant
