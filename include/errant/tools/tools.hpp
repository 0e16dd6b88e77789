#pragma once

#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

class Editor;
class History;
namespace tools {
class Workshop;
}

/// The halo, the inspector, the timeline, the editor and the rest, as one morph for a world. `Game`
/// adds one, and opens it on F12. While it is closed it only keeps the playground's `History`.
class Tools final : public Morph {
public:
    struct Options {
        /// For the manifest of a saved map, if the content has none.
        std::string title = "Untitled";
        /// Where it offers to save, and whether the game reads its content from there.
        std::string folder = "maps";
        bool isFolderRead = false;
        /// Puts a rewound playground in the world, in place of the present one. The default does
        /// only that. A game also builds its interface again, which refers to the old one.
        std::function<void(std::unique_ptr<Playground> rewound)> show{};
        /// Called before the playground is changed or goes on anew from its past; and, with false,
        /// when it has caught up with the present.
        std::function<void(bool isChanged)> goesOn{};
    };

    /// The playground must be in the world, and have its types.
    Tools(World& world, Playground& playground) : Tools(world, playground, Options()) {}
    Tools(World& world, Playground& playground, Options options);
    ~Tools() override;

    [[nodiscard]] bool isOpen() const { return isVisible(); }
    void open(bool pauses = false);
    /// The game goes on, unless it had paused itself. If it is rewound, it goes on from there.
    void close();
    /// As the key does: before closing it asks, if the game is rewound to before any edit.
    void toggle();

    /// It is another after each rewind.
    [[nodiscard]] Playground& playground() const;
    [[nodiscard]] Editor& editor() const;
    [[nodiscard]] History& history() const;

    /// The morph that has the halo and is being inspected, or null.
    [[nodiscard]] Morph* selected() const;
    void select(Morph* morph);

    /// True from before `Options::show` is called until `Options::goesOn` has returned.
    [[nodiscard]] bool isRewound() const;
    /// If the game is rewound, forgets what came after and has it go on from here.
    void playOn();
    /// Calls `action`, by which edits would be lost. If any is unsaved, it opens and asks first.
    void askBefore(const std::function<void()>& action);

    void step(Seconds dt) override;
    [[nodiscard]] bool containsPoint(Vec2 /*local*/) const override { return false; }
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;
    /// It has no place of its own to describe.
    void describe(Fields& fields) override { describeContents(fields); }

    /// Defines the commands of this module.
    static void defineTypes(TypeRegistry& types);

protected:
    void ownerResized() override;
    void drawSubmorphs(const Canvas& canvas) override;

private:
    void dismissPopUps();

    std::unique_ptr<tools::Workshop> workshop_;
};

}  // namespace errant
