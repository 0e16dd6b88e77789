#include "content/limits.hpp"
#include "content/map_definition.hpp"
#include "content/rectangles.hpp"
#include "content/spawner.hpp"

#include <errant/content/tiles.hpp>
#include <errant/content/traits.hpp>

namespace errant::content {
namespace {

// A longer wall would be drawn whole while only a little of it shows.
constexpr std::size_t longestWall = 128;

class MapLayer {
public:
    MapLayer(Spawner& spawner, const MapPlan& plan, const Sprite& anchor)
        : spawner_(spawner),
          plan_(plan),
          owner_(*anchor.owner()),
          setting_{.library = spawner.library(), .palette = plan.step->palette} {
        setting_.luck = spawner.random().bits();
        plan.step->read(map_, setting_);
        root_ = Frame{anchor.transform(), anchor.heading(), anchor.scale()}.into(map_.root);
    }

    [[nodiscard]] std::optional<int> level() const { return map_.level; }

    void lay() {
        layCells();
        layGroup(map_.root, root_);
    }

private:
    struct Frame {
        Transform transform{};
        Angle heading{};
        double scale = 1;

        [[nodiscard]] Frame into(const MapGroup& group) const {
            return {transform * Transform::of(group.at, group.heading), heading + group.heading,
                    scale};
        }
    };
    /// What the blocks of one kind and form share, since a ragged map has very many.
    struct Alike {
        ConvexPolygon shape;
        std::optional<ConvexPolygon> outline;
        Look look;
    };
    /// What goes in a cell once the walls and the ground are there.
    struct Occupant {
        const Template* from;
        const Placement* placement;
        Vec2 center;
    };

    template <class T>
    const T& current(const Rereadable<T>& typed, T& scratch) {
        if (!typed.varies) return typed.value;
        setting_.luck = spawner_.random().bits();
        scratch = {};
        readValue(setting_, {typed.node}, scratch);
        return scratch;
    }

    const Template* next(const MapEntity& entity, std::size_t& turn) const {
        const ContainedId& id =
            entity.sequence.empty() ? entity.id : entity.sequence[turn++ % entity.sequence.size()];
        return spawner_.draw(spawner_.library().find(id));
    }

    void layCells() {
        Faults faults;
        const MapDefinition::Grid grid = map_.grid(faults);
        faults.raise();
        std::vector<const MapDefinition::Stack*> stacks;
        stacks.reserve(map_.tileMapping.size());
        for (const auto& [key, stack] : map_.tileMapping) stacks.push_back(&stack);
        turns_.resize(stacks.size());

        std::vector<Placement> scratch;
        for (std::uint32_t cell = 0; cell < grid.cells.size(); ++cell) {
            const std::size_t row = cell / grid.width;
            const Vec2 center =
                Vec2{static_cast<double>(cell % grid.width) + 0.5, static_cast<double>(row) + 0.5} *
                map_.cellSize;
            const MapDefinition::Stack& stack = *stacks[grid.cells[cell]];
            sortStack(current(stack, scratch), stack.varies, turns_[grid.cells[cell]], cell,
                      center);
        }

        BlockFinder finder(grid.width, grid.height);
        for (const auto& [kind, cells] : tiles_) {
            const Template& from = spawner_.library().templates[kind.second];
            alike_.clear();
            for (const CellBlock& block :
                 finder.cover(cells, from.isWall ? longestWall : limits::mapSide))
                layBlock(from, finder, block, kind.first);
        }
        for (const Occupant& each : occupants_)
            put(*each.from, *each.placement, root_, each.center);
    }

    void sortStack(const std::vector<Placement>& stack, bool isPassing,
                   std::vector<std::size_t>& turns, std::uint32_t cell, Vec2 center) {
        if (turns.size() < stack.size()) turns.resize(stack.size());
        int coats = 0;
        for (std::size_t i = 0; i < stack.size(); ++i) {
            const Placement* placement = &stack[i];
            for (int copy = 0; copy < stack[i].count; ++copy) {
                const Template* from = next(stack[i].entity, turns[i]);
                if (from == nullptr) continue;
                if ((from->isWall || from->isGround) && placement->isPlain()) {
                    tiles_[{from->isGround ? coats++ : 0, from->index}].push_back(cell);
                    continue;
                }
                if (isPassing && placement == &stack[i]) placement = &kept_.emplace_back(stack[i]);
                occupants_.push_back({from, placement, center});
            }
        }
    }

    void layBlock(const Template& from, const BlockFinder& finder, const CellBlock& block,
                  int coats) {
        const Vec2 size =
            Vec2{static_cast<double>(block.width), static_cast<double>(block.height)} *
            map_.cellSize;
        const Vec2 corner =
            Vec2{static_cast<double>(block.x), static_cast<double>(block.y)} * map_.cellSize;
        BlockOutline outline = from.isWall ? finder.outlineOf(block) : BlockOutline{};
        std::vector<double> key{size.x, size.y};
        for (Vec2& point : outline.points) {
            point = point * map_.cellSize - size / 2;
            key.insert(key.end(), {point.x, point.y});
        }
        const auto [known, isNew] = alike_.try_emplace({std::move(key), outline.hiddenSides});
        Alike& alike = known->second;
        if (isNew) alike.shape = ConvexPolygon::rectangle(size);
        if (isNew && outline.hiddenSides != 0) alike.outline = ConvexPolygon(outline.points);

        Sprite& sprite = spawner_.make(from, {.owner = &owner_,
                                              .position = root_.transform.apply(corner + size / 2),
                                              .heading = root_.heading,
                                              .scale = root_.scale,
                                              .shape = &alike.shape});
        if (auto* ground = sprite.agency().find<GroundTile>();
            ground != nullptr && from.takesAnyLayer) {
            LookGround style = ground->style();
            style.layer =
                static_cast<GroundLayer>(std::min(coats, static_cast<int>(GroundLayer::cover)));
            ground->setStyle(style);
        }
        if (auto* wall = sprite.agency().find<WallTile>(); wall != nullptr && alike.outline)
            wall->setOutline(*alike.outline, outline.hiddenSides);
        if (isNew) alike.look = sprite.look();
        if (!from.usesLuck && from.spriteClass == nullptr) sprite.setLook(alike.look);
    }

    void layGroup(const MapGroup& group, const Frame& frame) {
        Placement scratch;
        for (const Rereadable<Placement>& typed : group.place) {
            std::size_t turn = 0;
            for (int copy = 0; copy < typed.value.count; ++copy) {
                const Placement& placement = copy == 0 ? typed.value : current(typed, scratch);
                if (const Template* from = next(placement.entity, turn))
                    put(*from, placement, frame, {});
            }
        }
        for (const auto& [name, inner] : group.groups) layGroup(inner, frame.into(inner));
    }

    // Empty if many tries find no room.
    [[nodiscard]] std::optional<Vec2> scattered(const Placement& placement, const Frame& frame,
                                                Vec2 center) const {
        constexpr double room = 0.6;
        const Playground& playground = spawner_.playground();
        for (int tries = 0; tries < 40; ++tries) {
            const Angle bearing = Angle::turns(spawner_.random().unit());
            const double distance = std::sqrt(spawner_.random().between(
                placement.beyond * placement.beyond, placement.within * placement.within));
            const Vec2 position = frame.transform.apply(center + Vec2::polar(bearing, distance));
            const Vec2 place = owner_.transformTo(playground).apply(position);
            if (std::ranges::none_of(playground.space().solidsAround(Rect::around(place, room)),
                                     [&](const Sprite* solid) {
                                         return shapeIsWithin(solid->placedShape(), place, room);
                                     }))
                return position;
        }
        return std::nullopt;
    }

    void put(const Template& from, const Placement& placement, const Frame& frame, Vec2 origin) {
        Vec2 center = origin + placement.at;
        // A sprite is drawn in the order of its place, so that must be within its shape.
        std::optional<ConvexPolygon> shape = placement.polygon;
        if (const Vec2 middle = shape ? shape->bounds().center() : Vec2{};
            shape && !shape->contains({})) {
            center += middle.rotated(placement.heading) * placement.scale;
            shape = shape->moved(-middle);
        }
        const std::optional<Vec2> position = placement.within > 0
                                                 ? scattered(placement, frame, center)
                                                 : frame.transform.apply(center);
        if (!position) return;

        std::vector<const Step*> extras;
        extras.reserve(placement.components.size());
        for (const TypedComponent& each : placement.components)
            extras.push_back(plan_.extras.at(each.node));
        if (placement.goal.node != nullptr) extras.push_back(plan_.extras.at(placement.goal.node));
        spawner_.make(from, {.owner = &owner_,
                             .position = *position,
                             .heading = frame.heading + placement.heading,
                             .scale = frame.scale * placement.scale,
                             .shape = shape ? &*shape : nullptr,
                             .extras = extras,
                             .factions = placement.factions});
    }

    Spawner& spawner_;
    const MapPlan& plan_;
    Morph& owner_;
    Setting setting_;
    MapDefinition map_;
    Frame root_;
    /// How far each sequence has got, by character and then by place in its stack.
    std::vector<std::vector<std::size_t>> turns_;
    /// The cells of each kind of tile: by the coats of ground under it, and then its template.
    std::map<std::pair<int, std::size_t>, std::vector<std::uint32_t>> tiles_;
    std::map<std::pair<std::vector<double>, std::uint64_t>, Alike> alike_;
    std::vector<Occupant> occupants_;
    std::deque<Placement> kept_;
};

}  // namespace

void layMap(Spawner& spawner, const MapPlan& plan, const Sprite& anchor) {
    Catalog::Spawning& spawning = spawner.spawning();
    const Catalog::Spawning::Scope scope(spawning);
    MapLayer layer(spawner, plan, anchor);
    if (layer.level()) spawning.level = layer.level();
    if (spawning.waiting != nullptr) return layer.lay();

    std::vector<Catalog::Spawning::Waiting> waiting;
    spawning.waiting = &waiting;
    layer.lay();
    spawning.waiting = nullptr;
    Catalog::Spawning::Candidates candidates;
    spawning.candidates = &candidates;
    for (const Catalog::Spawning::Waiting& each : waiting) {
        if (each.sprite) each.finish(spawner, *each.sprite);
    }
}

}  // namespace errant::content
