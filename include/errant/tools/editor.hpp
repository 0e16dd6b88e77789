#pragma once

#include <errant/playground/playground.hpp>

#include <deque>

namespace errant {

namespace tools {
class Edit;
}

/// Where a field is, as in `{goblin.id(), "Mission", {"stops", "0"}}`.
struct FieldAddress {
    EntityId morph = 0;
    /// Empty for the morph's own fields.
    std::string responsibility{};
    /// Names of fields, and indices of items.
    std::vector<std::string> path{};

    void describe(Fields& fields);
};

/// Changes a playground as the live tools do, and can undo it. Each change is a command that is
/// performed at once, so call these between ticks. One that is refused throws the reason, and
/// leaves all as it was. They also take the morphs of the world that the playground is in, which
/// are no part of a recording or a map.
class Editor {
public:
    static constexpr std::size_t mostUndos = 1000;

    /// The playground must have its types.
    explicit Editor(Playground& playground);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    ~Editor();

    [[nodiscard]] Playground& playground() const { return *playground_; }
    /// In the playground or its world. Null if there is none.
    [[nodiscard]] Morph* morphWithId(EntityId id) const;

    // Fields

    /// As it is typed: "2.5", "3, 4", "#ff8800", an angle in degrees, a link as "#12" or "hero", a
    /// class by its name, or "none". For a field that is none, "" gives it its default.
    void set(const FieldAddress& field, std::string_view typed);
    /// Adds an item like its last to a list.
    void append(const FieldAddress& list);
    /// Takes an item out of its list, or makes an optional field none.
    void erase(const FieldAddress& field);

    // Components

    /// A new one of that defined class, in place of whatever has its responsibility.
    void install(Morph& morph, std::string_view className);
    void uninstall(Morph& morph, std::string_view responsibility);

    // Morphs

    void move(Morph& morph, Vec2 position);
    void turn(Morph& morph, Angle heading);
    void scale(Morph& morph, double scale);
    void resize(Morph& morph, Vec2 size);
    /// Sets that of its tile or turf; else a sprite's tint; else the first colour within it.
    void recolor(Morph& morph, Color color);
    /// Gives it to another owner, and keeps it where it is seen.
    void regroup(Morph& morph, Morph& owner);
    Morph& duplicate(Morph& morph);
    /// A morph of the interface is only hidden and stopped, since its game may refer to it.
    void remove(Morph& morph);
    Sprite& spawn(std::string_view id, Vec2 place);

    // Outlines are in the playground's coordinates. A concave one becomes several sprites, of which
    // the first is returned.

    /// `id` names a template, usually one with a `WallTile`. With none it is plain stone.
    Sprite& drawWall(std::span<const Vec2> outline, std::string_view id = {});
    /// A `DrawnRegion` that has the components of the template `biome`. With none it is plain turf.
    Sprite& drawRegion(std::span<const Vec2> outline, std::string_view biome = {});
    void reshape(Sprite& sprite, std::span<const Vec2> outline);
    /// Returns the region that takes its place.
    Sprite& assignBiome(Sprite& region, std::string_view biome);

    // Undoing

    /// The changes between these two are undone as one, as those of a drag are.
    void beginGesture() { gesture_ = nextSerial_; }
    void endGesture() { gesture_.reset(); }
    /// What would be undone, or redone, in a word or two; else empty.
    [[nodiscard]] std::string undoName() const;
    [[nodiscard]] std::string redoName() const;
    /// A step that can no longer be taken, as when its morph has died, throws and is forgotten.
    void undo() { step(done_, undone_); }
    void redo() { step(undone_, done_); }

    [[nodiscard]] bool hasUnsavedEdits() const { return latestSerial(INT64_MAX) != savedSerial_; }
    /// As far as the playground's tick.
    void markSaved() { savedSerial_ = latestSerial(playground().now()); }

    // For a playground that a `History` brings back

    void follow(Playground& rewound) { playground_ = rewound; }
    /// How many steps came after the playground's tick.
    [[nodiscard]] std::size_t stepsInFuture() const;
    /// Forgets those. Each change does that too.
    void forgetFuture();
    /// It is called before each change to the playground.
    void beforeEachChange(std::function<void()> call) { beforeChange_ = std::move(call); }

private:
    using Edits = std::vector<std::unique_ptr<tools::Edit>>;
    struct Step {
        /// That of the change which it undoes or redoes.
        std::uint64_t serial;
        /// Empty for a change to the interface.
        std::optional<Tick> tick;
        std::string name;
        /// That of the last change within its gesture.
        std::string lastName;
        Edits edits;
    };

    /// Returns the inverse.
    std::unique_ptr<tools::Edit> apply(tools::Edit& edit, bool isInInterface);
    /// Returns the first morph that it made, if any.
    Morph* change(const Morph& subject, std::string name, Edits edits);
    Sprite& draw(std::span<const Vec2> outline, std::string_view id, bool isRegion);
    [[nodiscard]] Morph& existing(EntityId id) const;
    void step(std::deque<Step>& from, std::deque<Step>& to);
    [[nodiscard]] std::uint64_t latestSerial(Tick until) const;

    Handle<Playground> playground_;
    std::function<void()> beforeChange_;
    std::deque<Step> done_;
    std::deque<Step> undone_;
    std::uint64_t nextSerial_ = 1;
    /// Stands for the changes that were made and can no longer be undone.
    std::uint64_t settledSerial_ = 0;
    std::uint64_t savedSerial_ = 0;
    /// The first serial within it.
    std::optional<std::uint64_t> gesture_;
};

}  // namespace errant
