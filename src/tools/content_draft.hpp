#pragma once

#include "tools/tweaks.hpp"

#include <errant/content/content.hpp>

namespace errant::tools {

/// False unless the file's first line says that the editor wrote it as a `kind`: "map" or
/// "template".
bool isWrittenByEditor(const std::string& path, std::string_view kind);

/// A file of content in the making. It derives templates for the sprites that differ from their
/// own, and checks the whole before it is written.
class ContentDraft {
public:
    /// Throws if the path is not that of a JSON file, is that of any file but one of this kind that
    /// the editor wrote, or would give an Id that is taken.
    ContentDraft(const Playground& playground, std::string path, std::string_view kind);

    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] const Content& content() const { return *content_; }
    [[nodiscard]] TweakFinder& finder() { return finder_; }
    /// Empty, with a note, if the sprite cannot be written.
    std::optional<Tweaks> tweaksOf(Sprite& sprite);
    /// The Id of a template that makes the sprite so. With `isWhole`, that gives it its shape and
    /// scale too; with an `ownId`, it is so named.
    std::string templateFor(Sprite& sprite, Tweaks tweaks, bool isWhole, std::string ownId = {});
    void noteLeftOut(const std::string& what) { ++leftOut_[what]; }

    /// All the content, with just these lines of templates in the file. Null if it has faults.
    std::shared_ptr<const Content> tryWith(const std::vector<std::string>& lines);
    /// Writes the templates that `compose` gives, as lines, and then the derived ones. If the
    /// content refuses a part of one of those, it is left out. Returns the notes.
    std::vector<std::string> write(const std::function<std::vector<std::string>()>& compose);

private:
    struct Derived {
        Tweaks tweaks;
        Sprite* example;
    };

    /// Empty if the base's will do.
    std::string slotJson(const Tweaks::Holding& holding);
    std::string text(const std::vector<std::string>& lines);
    bool dropFaulty(const ContentError& error);
    bool restateStrays(std::shared_ptr<const Content> outcome);
    bool dropUnspawnable();

    const Playground& playground_;
    std::string path_;
    std::string mark_;
    std::string id_;
    std::shared_ptr<const Content> content_;
    TweakFinder finder_;
    std::map<std::string, Derived> derived_;
    /// By base. Those that were refused, and those that did not come out right when merged.
    std::map<std::string, std::map<Tweaks::Mention, std::string>> refused_;
    std::map<std::string, std::set<std::string>> restated_;
    std::map<std::size_t, std::pair<std::string, Tweaks::Mention>> mentionAtLine_;
    std::map<std::string, int> leftOut_;
};

}  // namespace errant::tools
