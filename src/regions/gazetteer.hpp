#pragma once

#include <errant/regions/region_map.hpp>

#include <map>

namespace errant {

/// A playground's list of its maps and levels, and of who is important.
class Gazetteer : public Geography {
public:
    /// A map that a portal has made. Each has a square of its own, beyond any endless map.
    struct Level {
        std::uint64_t key = 0;
        int depth = 0;
        Vec2 entrance;
        /// Where the hero last came down from.
        Vec2 wayBack;

        void describe(Fields& fields);
    };

    /// The playground's, which is installed if it has none.
    static Gazetteer& of(Playground& playground) { return playground.agency().ensure<Gazetteer>(); }

    void addMap(RegionMap& map);
    /// False for one that was never populated, and for a copy or one that was put back until it is
    /// populated afresh.
    [[nodiscard]] bool has(const RegionMap& map) const;
    [[nodiscard]] std::vector<RegionMap*> maps() const;
    /// The newest that covers it.
    [[nodiscard]] RegionMap* mapAt(Vec2 place) const;
    [[nodiscard]] Sprite* powerAt(Vec2 place) const override;
    [[nodiscard]] Vec2 horizonTowards(Vec2 from, Vec2 goal) const override;

    void addKeeper(Sprite& keeper);
    /// The places of all who keep regions awake.
    [[nodiscard]] detail::PooledVector<Vec2> keepers() const;

    /// Null unless it is in a level's square.
    [[nodiscard]] const Level* levelAt(Vec2 place) const;
    [[nodiscard]] int depthAt(Vec2 place) const {
        return levelAt(place) != nullptr ? levelAt(place)->depth : 0;
    }
    /// Spawns the level unless that key has one, and returns its entrance.
    Vec2 enterLevel(std::uint64_t key, const TemplateId& id, Vec2 from);

    void describe(Fields& fields) override;

    /// Where a portal last put the hero, until it steps off.
    std::optional<Vec2> arrival;

private:
    std::vector<Handle<RegionMap>> maps_;
    std::vector<Handle<Sprite>> keepers_;
    std::vector<Level> levels_;
    /// Into `levels_`, by key. It is brought up to date when it is used.
    std::map<std::uint64_t, std::size_t> indices_;
};

}  // namespace errant
