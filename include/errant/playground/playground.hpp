#pragma once

#include <errant/core/random.hpp>
#include <errant/morphic/stage.hpp>
#include <errant/playground/absentee.hpp>
#include <errant/playground/camera.hpp>
#include <errant/playground/catalog.hpp>
#include <errant/playground/command.hpp>
#include <errant/playground/controls.hpp>
#include <errant/playground/cue.hpp>
#include <errant/playground/space.hpp>

#include <map>
#include <unordered_map>

namespace errant {

class TickObserver;
class Veil;

/// A solid or a terrain that has come, gone or changed.
struct LandmarkChange {
    EntityId id;
    Handle<Sprite> sprite;
};

/// Where a game takes place, and all of its state. Its submorphs are in metres. It draws the
/// ground that they paint, then them, layer by layer and from north to south within each.
/// In a world it fills its owner; alone, as in a test, call `tick` on it.
class Playground : public Stage {
public:
    /// How a tool has it seen, whatever its camera says. It is no part of the state.
    struct Lens {
        std::optional<Vec2> center{};
        std::optional<double> zoom{};
        /// Nothing is hidden or darkened by a `Veil`.
        bool seesAll = false;
    };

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
    [[nodiscard]] Lens& lens() { return lens_; }

    /// The morph here that has this id, or null. The first call builds a table, which is then kept.
    [[nodiscard]] Morph* morphWithId(EntityId wanted);
    /// The same, or else the absentee that has it.
    [[nodiscard]] Entity* entityWithId(EntityId wanted);

    /// Makes a sprite from a template, a spawn table or a map of the content. Throws if there is no
    /// such id, or a table gives nothing. A template that names no class is made as a `T`; one
    /// that does must name a kind of `T`.
    template <std::derived_from<Sprite> T = Sprite>
    T& spawn(std::string_view id, Vec2 position, const SpawnOptions& options = {}) {
        T* sprite = trySpawn<T>(id, position, options);
        if (sprite == nullptr) refuseNothing(id);
        return *sprite;
    }
    /// The same, but null if the id is empty or a table gives nothing.
    template <std::derived_from<Sprite> T = Sprite>
    T* trySpawn(std::string_view id, Vec2 position, const SpawnOptions& options = {}) {
        return id.empty() ? nullptr
                          : static_cast<T*>(spawnAs(id, position, options, spawnClass<T>()));
    }

    /// Null until `Game` or `setContent` gives it some.
    [[nodiscard]] const std::shared_ptr<const Catalog>& content() const { return content_; }
    /// Between ticks. Sprites whose templates now look different change, and a recording keeps up.
    void setContent(std::shared_ptr<const Catalog> content);

    /// The content's text for `key`, singular or plural by `count`: in the player's language, else
    /// in English, else the key itself. It is for showing, and must not be kept in the state.
    [[nodiscard]] std::string text(std::string_view key, int count = 1) const;
    /// As "fr" or "pt-BR". It is no part of the state.
    void setLanguage(std::string language) { language_ = std::move(language); }

    /// Has the player hear something: `cue({"bell", &tower})`. It changes nothing, so the interface
    /// may call it too.
    void cue(const Cue& cue) const {
        for (Audience* audience : audiences_) audience->hear(cue);
    }

    /// The player's sprite, or null. The camera follows it, and canopies fade over it.
    [[nodiscard]] Sprite* hero() const { return hero_.get(); }
    void setHero(Sprite& hero);

    /// For the one that keeps a map of the playground, such as its cartographer.
    void trackLandmarks(bool tracks);
    [[nodiscard]] bool hasLandmarkChanges() const { return !landmarkChanges_.empty(); }
    [[nodiscard]] detail::PooledVector<LandmarkChange> takeLandmarkChanges();

    /// What shows where nothing has painted the ground.
    void setGroundColor(Color color) { groundColor_ = color; }
    [[nodiscard]] Sunlight& sunlight() { return sunlight_; }

    /// Queues a command for the start of the next tick.
    template <std::derived_from<Command> C, class... Args>
    void post(Args&&... args) {
        post(create<C>(std::forward<Args>(args)...));
    }
    void post(std::unique_ptr<Command> command);
    /// Applies a command at once, even in a pause, and throws what that throws. A recording has it
    /// as it has any other. It is for tools, and only between ticks.
    void perform(Command& command);
    /// Forgets those that were posted since the last tick.
    void dropCommands() { outsideCommands_.clear(); }
    /// Posts the release of every action that is held or about to be, as when a save was made with
    /// a key down.
    void releaseControls();

    /// Whether a mission has been given the hero to play. It is part of the state.
    [[nodiscard]] bool isAutoplaying() const { return autoplaying_; }
    void setAutoplaying(bool autoplaying) { autoplaying_ = autoplaying; }

    /// Whether its sprites write a `TaskDiary`. `Game` turns that on, unless it has no tools.
    [[nodiscard]] bool keepsDiaries() const { return keepsDiaries_; }
    void setKeepsDiaries(bool keeps) { keepsDiaries_ = keeps; }

    /// True while its time mode needs a choice from the player, and no command has come.
    [[nodiscard]] bool isWaiting() const override;
    /// If false it never waits, and those who are given no order stand still, as in a headless run.
    void setWaitsForPlayer(bool waits) { waitsForPlayer_ = waits; }

    /// Has `paintGround` called on a morph of the interface, in the playground's coordinates and
    /// over any darkness, for as long as that exists.
    void lendGroundTo(Morph& painter);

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
    void closeTick() final;
    void endTick() final;
    void outerTicked() final { camera_.advance(); }

private:
    friend Audience;
    friend Sprite;
    friend class Stash;
    friend TickObserver;
    class EventCommand;
    class Drawing;

    static Sprite* asSprite(Morph& morph) {
        return isSprite(morph) ? static_cast<Sprite*>(&morph) : nullptr;
    }
    template <class T>
    static const SpawnClass* spawnClass() {
        static constexpr SpawnClass asked{
            .make = []() -> std::unique_ptr<Sprite> {
                if constexpr (std::default_initializable<T>) return create<T>();
                return nullptr;
            },
            .fits = [](const Sprite& sprite) { return detail::isKindOf<T>(sprite); }};
        return std::same_as<T, Sprite> ? nullptr : &asked;
    }
    Sprite* spawnAs(std::string_view id, Vec2 position, const SpawnOptions& options,
                    const SpawnClass* as);
    [[noreturn]] static void refuseNothing(std::string_view id);
    static bool hasPrompt(const Commands& commands);
    void describeAbsentees(Fields& fields);
    void noteReach(Sprite& sprite);
    [[nodiscard]] Scene scene() const;
    [[nodiscard]] Veil* veil() const;

    const TypeRegistry* types_ = nullptr;
    std::shared_ptr<const Catalog> content_;
    Catalog::Spawning* spawning_ = nullptr;
    std::string language_;
    std::uint64_t seed_;
    Random random_;
    Random cosmeticRandom_;
    Controls controls_;
    /// Those posted during a tick follow from the state, so a recording has no need of them.
    Commands ownCommands_;
    Commands outsideCommands_;
    std::vector<TickObserver*> observers_;
    std::vector<Audience*> audiences_;
    bool autoplaying_ = false;
    bool waitsForPlayer_ = true;
    bool keepsDiaries_ = false;
    Handle<Sprite> hero_;
    std::map<EntityId, Absentee> absentees_;
    Camera camera_;
    Lens lens_;
    Color groundColor_ = Color::hex(0x22382f);
    Sunlight sunlight_;
    bool fillsOwner_ = true;

    Space space_;
    bool tracksLandmarks_ = false;
    detail::PooledVector<LandmarkChange> landmarkChanges_;
    detail::Roster painters_;
    std::vector<Handle<Morph>> guests_;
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
