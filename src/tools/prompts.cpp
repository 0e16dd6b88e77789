#include "tools/prompts.hpp"

#include "tools/content_draft.hpp"
#include "tools/parts.hpp"

#include <errant/content/content.hpp>
#include <errant/core/log.hpp>
#include <errant/tools/map_files.hpp>
#include <errant/widgets/text_field.hpp>

#include <fmt/format.h>

#include <filesystem>

namespace errant::tools {
namespace {

/// Asks for a path, and goes once that has been used.
class FilePrompt final : public Panel {
public:
    FilePrompt(Workshop& workshop, const std::string& title, const std::string& suggestion,
               std::function<void(const std::string&)> use)
        : Panel(title, {std::min(620.0, workshop.root().size().x), 140}),
          hand_(workshop.world().hand()),
          field_(add<TextField>()),
          accept_(add<ToolButton>(workshop, "Save", [this] { field_.commit(); })),
          cancel_(add<ToolButton>(workshop, "Cancel", [this] { remove(); })) {
        setName("File prompt");
        setPosition({(workshop.root().size().x - size().x) / 2, workshop.root().size().y / 3});
        FilePrompt::layOut();
        field_.setText(suggestion);
        field_.comeToFront();
        field_.onCommit([this, used = std::move(use)](const std::string& path) {
            used(path);
            remove();
        });
    }

    void justAdded() override { hand_.setFocus(&field_); }
    void layOut() override {
        fit(field_, Rect::sized(body().min, {body().size().x, field_.size().y}));
        lineUp({&accept_, &cancel_}, body().max - Vec2{136, 27});
    }
    [[nodiscard]] bool wantsEvent(const Event& event) const override {
        return isEscape(event) || Panel::wantsEvent(event);
    }
    void handleEvent(const Event& event) override {
        isEscape(event) ? remove() : Panel::handleEvent(event);
    }

protected:
    void closed() override { remove(); }

private:
    static bool isEscape(const Event& event) {
        return event.kind == EventKind::keyDown && event.key == Key::escape;
    }

    Hand& hand_;
    TextField& field_;
    ToolButton& accept_;
    ToolButton& cancel_;
};

std::string pathFor(const Workshop& workshop, const std::string& id) {
    return std::filesystem::path(workshop.options().folder) / (id + ".json");
}

// Empty if the game was not laid from one.
std::string startingMap(const Workshop& workshop) {
    if (workshop.content() == nullptr) return {};
    const std::vector<std::string> maps = workshop.content()->maps();
    for (const Morph* each : workshop.playground().submorphs()) {
        const auto* sprite = dynamic_cast<const Sprite*>(each);
        if (sprite != nullptr && std::ranges::count(maps, sprite->templateId()) > 0)
            return std::string(sprite->templateId());
    }
    return {};
}

// Any file of the editor's but `own` is replaced only when it is asked for twice.
std::function<void(const std::string&)> warningFirst(std::string kind, std::string own,
                                                     std::function<void(const std::string&)> save) {
    return [what = std::move(kind), agreed = std::make_shared<std::string>(std::move(own)),
            use = std::move(save)](const std::string& path) {
        if (isWrittenByEditor(path, what) && std::exchange(*agreed, path) != path)
            throw Error(fmt::format("There is a {} of that name. Save again to replace it.", what));
        use(path);
    };
}

void tellOfSaving(Workshop& workshop, const std::string& path,
                  const std::vector<std::string>& notes) {
    constexpr std::size_t mostShown = 3;
    std::string text = "Saved " + path;
    if (!workshop.options().isFolderRead || !path.starts_with(workshop.options().folder))
        text += "\nThe game reads it if you name it with --mods, and starts in a map with --map";
    for (std::size_t i = 0; i < notes.size(); ++i) {
        logWarning(fmt::format("{} leaves out {}", path, notes[i]));
        if (i < mostShown) text += "\nLeft out: " + notes[i];
    }
    if (notes.size() > mostShown)
        text += fmt::format("\n{} more are in the log", notes.size() - mostShown);
    workshop.say(text);
}

}  // namespace

void askForFile(Workshop& workshop, const std::string& title, const std::string& suggestion,
                std::function<void(const std::string& path)> use) {
    for (Morph* each : workshop.root().submorphs()) {
        if (detail::isKindOf<FilePrompt>(*each)) each->remove();
    }
    workshop.root().add<FilePrompt>(workshop, title, suggestion, std::move(use));
}

void askToSaveMap(Workshop& workshop, std::function<void()> then) {
    std::string own = workshop.mapPath();
    const std::string start = startingMap(workshop);
    if (own.empty() && isWrittenByEditor(pathFor(workshop, start), "map"))
        own = pathFor(workshop, start);
    const std::string suggestion =
        !own.empty() ? own : pathFor(workshop, start.empty() ? "Map" : start + " edited");
    const auto save = [&workshop, next = std::move(then)](const std::string& path) {
        tellOfSaving(workshop, path,
                     saveMap(workshop.playground(), path, workshop.options().title));
        workshop.setMapPath(path);
        if (next) workshop.editor().forgetFuture();
        workshop.editor().markSaved();
        if (next) next();
    };
    askForFile(workshop, "Save the map as", suggestion, warningFirst("map", own, save));
}

void askToSaveTemplate(Workshop& workshop, const Sprite& sprite) {
    const auto save = [&workshop, id = sprite.id()](const std::string& path) {
        Sprite& still = stillThere(dynamic_cast<Sprite*>(workshop.editor().morphWithId(id)));
        tellOfSaving(workshop, path, saveTemplate(still, path));
    };
    askForFile(workshop, "Save it as a template, named after the file",
               pathFor(workshop, "New " + workshop.titleOf(sprite)),
               warningFirst("template", {}, save));
}

}  // namespace errant::tools
