#pragma once

#include <errant/content/content.hpp>
#include <errant/core/types.hpp>
#include <errant/morphic/world.hpp>
#include <errant/persistence/save_slots.hpp>
#include <errant/playground/playground.hpp>
#include <errant/sound/volumes.hpp>

#include <functional>
#include <string>

namespace errant {

struct MenuHost;

/// A registry that has all of Errant's own types, for a program or a test that does without `Game`.
TypeRegistry standardTypes();

/// A whole program: the command line, a world with a playground, the window and the loop.
class Game {
public:
    using SetUp = std::function<void(Playground& playground)>;
    using Interface = std::function<void(World& world, Playground& playground)>;
    using Autoplay = std::function<void(Sprite& hero)>;
    using Danger = std::function<double(const Playground& playground, double usual)>;

    static constexpr std::string_view autosaveSlot = "autosave";
    /// The action that shows and hides a `MeshOverlay`. It is on F3, unless the game binds either.
    static constexpr std::string_view showMeshesAction = "show meshes";

    /// Likewise on F6, F7 and F8: the first two step the master volume, and the last turns the
    /// music off and on.
    static constexpr std::string_view quieterAction = "sound quieter";
    static constexpr std::string_view louderAction = "sound louder";
    static constexpr std::string_view musicAction = "music on or off";

    /// Likewise on F12: it opens and closes the live `Tools`.
    static constexpr std::string_view toolsAction = "live tools";

    /// The title also names the folders of the game's saves and settings.
    explicit Game(const std::string& title) : Game(title, title) {}
    Game(std::string title, std::string saveFolder);

    /// One that takes its folder of content from the command line, and its title from the manifest
    /// there, as `errant play` does.
    static Game ofContent();

    [[nodiscard]] const std::string& title() const { return title_; }

    /// Adds a folder of JSON content, found as by `findAsset`. It is read by `run`, before any
    /// mods, and again whenever a file in it is saved.
    void addContent(std::string folder) { contentFolders_.push_back(std::move(folder)); }

    /// Names a class of yours: a sprite, a component, a goal or a command. Saves and content use
    /// the name.
    template <std::derived_from<Described> T>
    void define(std::string_view name) {
        types_.define<T>(name);
    }
    /// Lets saves from when a class was defined as `formerName` load as the one now called `name`.
    void rename(std::string_view formerName, std::string_view name) {
        types_.rename(formerName, name);
    }
    [[nodiscard]] const TypeRegistry& types() const { return types_; }

    /// `build` adds widgets to the world and binds actions, once the playground is ready. What it
    /// adds may read the playground, but changes it only by posting commands.
    void setInterface(Interface build) { interface_ = std::move(build); }
    /// `install` gives the hero a mission or a quest for `--autoplay`. By default it wanders.
    void setAutoplay(Autoplay install) { autoplay_ = std::move(install); }

    /// For a game that ships: it has no live tools, and keeps neither a past nor diaries for them.
    void leaveOutTools() { hasTools_ = false; }

    /// They can be changed at any time. The player's settings and the command line are laid over
    /// them each time the interface is built.
    [[nodiscard]] SoundVolumes& volumes() { return volumes_; }
    /// `measure` gives the danger that drives the music, from 0 to 1, a few times a second. It is
    /// passed what Errant makes of the foes about the hero.
    void setDanger(Danger measure) { danger_ = std::move(measure); }

    /// These two take effect after this tick or event, and tell the player how it went. A load that
    /// fails leaves the game as it was; one that succeeds builds the interface again.
    void save(std::string slot) { requests_.push_back({SlotRequest::Kind::save, std::move(slot)}); }
    void load(std::string slot) { requests_.push_back({SlotRequest::Kind::load, std::move(slot)}); }
    /// Likewise, starts a new game with a new seed.
    void startAnew() { requests_.push_back({SlotRequest::Kind::startAnew}); }
    /// For a permanent death: erases this game's autosave, never another's, and makes no more of
    /// it.
    void endAutosave() { requests_.push_back({SlotRequest::Kind::endAutosave}); }
    [[nodiscard]] const SaveSlots& slots() const { return slots_; }
    /// While a player plays, saves to `autosaveSlot` this often, and on exit. 0 turns it off, as it
    /// is at first. The last game's autosave is kept as "autosave before".
    void setAutosave(Seconds interval) { autosaveInterval_ = interval; }

    /// Plays until the window is closed, and returns the exit status: 0, 1 for bad data or a failed
    /// run, 2 for bad usage. `setUp` fills the playground of a new game. It throws nothing.
    int run(int argc, const char* const* argv, const SetUp& setUp);
    /// The same, for a game that starts as its content's manifest says.
    int run(int argc, const char* const* argv);
    /// Ends `run` after this tick; or if the tools have unsaved edits, asks first.
    void quit() { quitting_ = true; }

private:
    friend class GameRun;
    friend MenuHost;

    struct SlotRequest {
        enum class Kind : std::uint8_t { save, load, startAnew, endAutosave };

        Kind kind;
        std::string slot{};
    };

    std::string title_;
    SaveSlots slots_;
    std::vector<SlotRequest> requests_;
    Seconds autosaveInterval_{};
    TypeRegistry types_;
    std::vector<std::string> contentFolders_;
    bool isOnlyContent_ = false;
    Interface interface_;
    Autoplay autoplay_;
    SoundVolumes volumes_;
    Danger danger_;
    /// That of the run under way, or null.
    MenuHost* menuHost_ = nullptr;
    bool hasTools_ = true;
    bool quitting_ = false;
};

}  // namespace errant
