#pragma once

#include <errant/persistence/history.hpp>
#include <errant/tools/editor.hpp>
#include <errant/tools/tools.hpp>
#include <errant/widgets/menu.hpp>

#include <bitset>

namespace errant {
class Content;
}

namespace errant::tools {

enum class Overlay : std::uint8_t { shapes, blows, meshes, sight, regions, everything };
inline constexpr std::array<std::string_view, 6> overlayNames{
    "Shapes",  "Impacters and hurt boxes", "Meshes and paths", "Sight",
    "Regions", "See through darkness"};

/// What a click on the playground does.
struct Brush {
    enum class Kind : std::uint8_t { select, thing, wall, region };

    Kind kind = Kind::select;
    /// The template; it may be empty for a wall or a region.
    std::string id{};
};

/// A part of the tools that keeps up with the game while it is shown.
class Refreshed {
public:
    Refreshed() = default;
    Refreshed(const Refreshed&) = delete;
    Refreshed& operator=(const Refreshed&) = delete;
    virtual ~Refreshed() = default;

    virtual void refresh() = 0;
};

/// What the parts of the tools share.
class Workshop {
public:
    struct Message {
        std::string text{};
        bool isRefusal = false;
        Tick until = 0;
    };

    Workshop(Tools& root, World& world, Playground& playground, Tools::Options options);

    [[nodiscard]] Tools& root() const { return root_; }
    [[nodiscard]] World& world() const { return world_; }
    [[nodiscard]] Playground& playground() const { return editor_.playground(); }
    [[nodiscard]] const TypeRegistry& types() const { return playground().types(); }
    /// Null if the playground has none.
    [[nodiscard]] const Content* content() const;
    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] History& history() { return history_; }
    [[nodiscard]] const Tools::Options& options() const { return options_; }

    [[nodiscard]] Morph* selected() const;
    void select(const Morph* morph);
    /// Selects it, and brings it into view.
    void goTo(Morph& morph);
    /// Its name, label, template or class.
    [[nodiscard]] std::string titleOf(const Morph& morph) const;
    /// The class of an object, or any C++ name, without what all have in common.
    [[nodiscard]] std::string classOf(const Described& object) const;
    static std::string shortName(std::string name);

    /// Throws if the tools were never opened.
    template <class Part>
    [[nodiscard]] Part& part() const {
        for (Morph* each = root_.firstSubmorph(); each != nullptr; each = each->nextSibling()) {
            if (auto* found = dynamic_cast<Part*>(each)) return *found;
        }
        throw Error("the tools are not open");
    }

    /// The part of the tools that their panels leave clear, when those are in their usual places.
    [[nodiscard]] const Rect& clearArea() const { return clearArea_; }
    void setClearArea(const Rect& area) { clearArea_ = area; }

    void say(std::string text) { tell({std::move(text)}); }
    /// Shows what `action` throws.
    void attempt(const std::function<void()>& action);
    [[nodiscard]] const Message& message() const { return message_; }
    /// At the pointer, or under `anchor`. Each action is attempted.
    Menu& offer(std::string title, std::vector<Menu::Choice> choices,
                const Morph* anchor = nullptr);
    /// The same, in the middle.
    void ask(std::string question, std::vector<Menu::Choice> answers);

    [[nodiscard]] bool shows(Overlay overlay) const {
        return overlays_[static_cast<std::size_t>(overlay)];
    }
    void toggle(Overlay overlay) { overlays_.flip(static_cast<std::size_t>(overlay)); }
    [[nodiscard]] const Brush& brush() const { return brush_; }
    void setBrush(Brush brush);
    /// Where the map was last saved; else empty.
    [[nodiscard]] const std::string& mapPath() const { return mapPath_; }
    void setMapPath(std::string path) { mapPath_ = std::move(path); }

    // Time

    [[nodiscard]] bool isRewound() const { return isRewound_; }
    void setPaused(bool paused);
    void stepOneTick();
    void stepBack() { seek(history_.sought().value_or(playground().now()) - 1); }
    /// Pauses, and begins to go to that tick, or the nearest that is kept.
    void seek(Tick tick);
    void pursue();
    void playOn();
    /// Gives the game back as it was found, but for the edits.
    void leave();

private:
    void tell(Message message);
    void noticeCatchingUp();
    void goOn(bool isChanged);

    Tools& root_;
    World& world_;
    Tools::Options options_;
    Editor editor_;
    History history_;
    std::optional<EntityId> selected_;
    Message message_;
    std::bitset<overlayNames.size()> overlays_;
    Brush brush_;
    Rect clearArea_;
    std::string mapPath_;
    bool hasPaused_ = false;
    bool isRewound_ = false;
};

}  // namespace errant::tools
