#pragma once

#include "content/library.hpp"
#include "content/limits.hpp"

#include <errant/playground/playground.hpp>

namespace errant {

struct Catalog::Spawning {
    /// What waits for the rest of a map, as its handles may lead to any of that.
    struct Waiting {
        Handle<Sprite> sprite;
        std::function<void(content::Spawner& spawner, Sprite& sprite)> finish;
    };
    /// The sprites that a handle may lead to, by template.
    using Candidates = std::map<const content::Template*, std::vector<Handle<Sprite>>>;

    /// Goes one level deeper, and puts all back as it was when it ends.
    class Scope;

    std::optional<int> level{};
    Random* random = nullptr;
    std::size_t depth = 0;
    std::size_t made = 0;
    /// Set while a map is being laid.
    std::vector<Waiting>* waiting = nullptr;
    /// Set while those that waited are finished.
    Candidates* candidates = nullptr;
};

class Catalog::Spawning::Scope {
public:
    explicit Scope(Spawning& spawning)
        : spawning_(spawning),
          level_(spawning.level),
          random_(spawning.random),
          waiting_(spawning.waiting),
          candidates_(spawning.candidates) {
        if (spawning.depth == 4 * content::limits::containment)
            throw Error("spawns set each other off without end");
        ++spawning.depth;
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
        spawning_ = {level_, random_, spawning_.depth - 1, spawning_.made, waiting_, candidates_};
    }

private:
    Spawning& spawning_;
    std::optional<int> level_;
    Random* random_;
    std::vector<Waiting>* waiting_;
    Candidates* candidates_;
};

namespace content {

/// What a handle in content says for the playground's hero.
inline constexpr std::string_view heroLink = "hero";

/// Makes sprites from templates, for one call of `spawn`.
class Spawner {
public:
    struct Order {
        Morph* owner = nullptr;
        Vec2 position{};
        Angle heading{};
        double scale = 1;
        const SpawnClass* as = nullptr;
        /// What a map adds: a shape in place of the template's, and fields or components.
        const ConvexPolygon* shape = nullptr;
        std::span<const Step* const> extras{};
        std::span<const std::string> factions{};
        std::optional<std::uint32_t> luck{};
    };

    Spawner(const Library& library, Playground& playground, Catalog::Spawning& spawning)
        : library_(library), playground_(playground), spawning_(spawning) {}

    [[nodiscard]] const Library& library() const { return library_; }
    [[nodiscard]] Playground& playground() const { return playground_; }
    [[nodiscard]] Catalog::Spawning& spawning() const { return spawning_; }
    [[nodiscard]] Random& random() const { return *spawning_.random; }

    /// The template itself, or what a spawn table gives, which may be null.
    [[nodiscard]] const Template* draw(const Template* from) const;
    Sprite& make(const Template& from, const Order& order);
    /// The hero, or the nearest sprite of a template. Null if there is none.
    const Sprite* linkTarget(std::string_view name, const Entity& from, Format::LinkTest accepts);

private:
    [[nodiscard]] std::unique_ptr<Sprite> instantiate(const Template& from,
                                                      const SpawnClass* as) const;
    void setFields(Sprite& sprite, const Step& step, std::uint32_t luck);
    void furnish(Sprite& sprite, const Template& from, const Order& order, std::uint32_t luck);
    void whenMapIsLaid(Sprite& sprite, std::function<void(Spawner&, Sprite&)> finish);
    void installWithExtras(Sprite& sprite, const Template& from, const Order& order,
                           std::uint32_t luck);
    void install(Sprite& sprite, std::span<const Step* const> steps, std::uint32_t luck);

    const Library& library_;
    Playground& playground_;
    Catalog::Spawning& spawning_;
};

/// Spawns all that a map holds, beside the sprite that stands for it.
void layMap(Spawner& spawner, const MapPlan& plan, const Sprite& anchor);

/// Gives living sprites the looks that `library` has, where those differ from `former`'s.
void restyleSprites(Playground& playground, const Library& library, const Library& former);

}  // namespace content
}  // namespace errant
