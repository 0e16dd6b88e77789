#pragma once

#include <errant/core/random.hpp>
#include <errant/morphic/stage.hpp>
#include <errant/playground/camera.hpp>
#include <errant/playground/command.hpp>
#include <errant/playground/controls.hpp>
#include <errant/playground/space.hpp>

#include <unordered_map>

namespace errant {

class TickObserver;

/// Where a game takes place, and all of its state. Its submorphs are in metres. It draws the
/// ground that they paint, then them, layer by layer and from north to south within each.
/// In a world it fills its owner; alone, as in a test, call `tick` on it.
class Playground : public Stage {
public:
    explicit Playground(std::uint64_t seed = 0);
    ~Playground() override;

    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    /// Those of the game that runs it, or that it was loaded with. Throws if it has none.
    [[nodiscard]] const TypeRegistry& types() const;
    void setTypes(const TypeRegistry& types) { types_ = &types; }
    /// For all that affects play.
    [[nodiscard]] Random& random() { return random_; }
    /// For all that does not. Drawing from it changes no hash.
    [[nodiscard]] Random& cosmeticRandom() { return cosmeticRandom_; }

    [[nodiscard]] const Space& space() const { return space_; }
    [[nodiscard]] const Controls& controls() const { return controls_; }
    [[nodiscard]] Camera& camera() { return camera_; }

    /// The morph here that has this id, or null. The first call builds a table, which is then kept.
    [[nodiscard]] Morph* morphWithId(EntityId wanted);

    /// The player's sprite, or null. The camera follows it, and canopies fade over it.
    [[nodiscard]] Sprite* hero() const { return hero_.get(); }
    void setHero(Sprite& hero);

    /// What shows where nothing has painted the ground.
    void setGroundColor(Color color) { groundColor_ = color; }
    [[nodiscard]] Sunlight& sunlight() { return sunlight_; }

    /// Queues a command for the start of the next tick.
    template <std::derived_from<Command> C, class... Args>
    void post(Args&&... args) {
        post(create<C>(std::forward<Args>(args)...));
    }
    void post(std::unique_ptr<Command> command);
    /// Forgets those that were posted since the last tick.
    void dropCommands() { outsideCommands_.clear(); }
    /// Posts the release of every action that is held or about to be, as when a save was made with
    /// a key down.
    void releaseControls();

    /// Whether a mission has been given the hero to play. It is part of the state.
    [[nodiscard]] bool isAutoplaying() const { return autoplaying_; }
    void setAutoplaying(bool autoplaying) { autoplaying_ = autoplaying; }

    /// Gives it a part of its owner, in place of the whole.
    void setViewport(const Rect& area);

    void drawOn(Canvas& canvas) const override;
    void deliver(Morph& target, const Event& event) override;
    /// What is drawn at the point, to the pixel, with height and parallax; else the playground.
    [[nodiscard]] Morph* morphAt(Vec2 point) override;
    [[nodiscard]] bool wantsDropOf(const Morph& /*morph*/) const override { return true; }

    void describe(Fields& fields) override;
    /// Defines the types of this module.
    static void defineTypes(TypeRegistry& types);

protected:
    [[nodiscard]] Transform contentTransform() const override;
    void drawSubmorphs(const Canvas& canvas) override;
    void ownerResized() override;
    void admit(Morph& morph) final;
    void dismiss(Morph& morph) final;
    void beginTick() final;
    void endTick() final;
    void outerTicked() final { camera_.advance(); }

private:
    friend Sprite;
    friend TickObserver;
    class EventCommand;
    class Drawing;

    static Sprite* asSprite(Morph& morph) {
        return isSprite(morph) ? static_cast<Sprite*>(&morph) : nullptr;
    }
    void noteReach(Sprite& sprite);
    [[nodiscard]] Scene scene() const;

    const TypeRegistry* types_ = nullptr;
    std::uint64_t seed_;
    Random random_;
    Random cosmeticRandom_;
    Controls controls_;
    /// Those posted during a tick follow from the state, so a recording has no need of them.
    Commands ownCommands_;
    Commands outsideCommands_;
    std::vector<TickObserver*> observers_;
    bool autoplaying_ = false;
    Handle<Sprite> hero_;
    Camera camera_;
    Color groundColor_ = Color::hex(0x22382f);
    Sunlight sunlight_;
    bool fillsOwner_ = true;

    Space space_;
    detail::Roster painters_;
    /// Morphs that are not sprites, and so cannot be found by place.
    detail::Roster others_;
    /// Sprites that show too far from their place to be found by it.
    detail::Roster farReaching_;
    /// The farthest that any of the rest shows from its place.
    double reach_ = 0;
    std::unique_ptr<Drawing> drawing_;
    std::optional<std::unordered_map<EntityId, Morph*>> byId_;
};

}  // namespace errant
