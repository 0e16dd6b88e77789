#pragma once

#include <errant/content/content_error.hpp>
#include <errant/content/manifest.hpp>
#include <errant/playground/catalog.hpp>

namespace errant {

namespace content {
struct Library;
struct Sources;
}  // namespace content

struct ContentFolder {
    /// A folder, or one `.json` file.
    std::string path{};
    /// A save names its mods, by their folders' names, and needs them to load. It takes the game's
    /// own content for granted.
    bool isMod = true;
};

/// Templates, maps, spawn tables and text, read from JSON, checked, and made ready to spawn. A game
/// gets it from `Game::addContent` and `--mods`; a test gives it to `Playground::setContent`.
class Content final : public Catalog {
public:
    /// Reads each `.json` file at any depth; a later folder may patch an earlier one. Throws a
    /// `ContentError` of all the faults. `types` must outlive it.
    static std::shared_ptr<const Content> load(const std::vector<ContentFolder>& folders,
                                               const TypeRegistry& types);
    /// The same for the text of one file, which is called "text.json" in messages.
    static std::shared_ptr<const Content> fromText(std::string json, const TypeRegistry& types);

    Content(content::Sources sources, const TypeRegistry& types);
    ~Content() override;

    /// In order, abstract ones too.
    [[nodiscard]] std::vector<std::string> ids() const;
    /// Those that are maps, and not abstract.
    [[nodiscard]] std::vector<std::string> maps() const;
    /// A template with its bases and patches applied, as JSON. Throws if there is none of that id.
    [[nodiscard]] std::string show(std::string_view id) const;
    /// A fault at the line where a template is defined. Throws if there is none of that id.
    [[nodiscard]] ContentFault faultIn(std::string_view id, std::string message) const;
    /// Those that are not abstract, and whose `Class` is one that `fits`.
    [[nodiscard]] std::vector<std::string> idsOfClass(bool (*fits)(const Described& sample)) const;
    /// Those that are not abstract, and have a component that `fits`.
    [[nodiscard]] std::vector<std::string> idsWith(bool (*fits)(const Described& sample)) const;
    /// Those that can be spawned and are one thing: no map, table, manifest or text.
    [[nodiscard]] std::vector<std::string> things() const;
    /// The content as it would be if the file at `path` held `json`. Nothing is written. Throws as
    /// `load` does.
    [[nodiscard]] std::shared_ptr<const Content> withFile(const std::string& path, std::string json,
                                                          const TypeRegistry& types) const;
    /// The Id of the template that has the manifest; else empty.
    [[nodiscard]] std::string manifestId() const;
    /// True if the two were read from the same bytes.
    [[nodiscard]] bool hasSourcesOf(const Content& other) const;

    [[nodiscard]] std::optional<Manifest> manifest() const;
    /// Sets up a new game as the manifest says, but in `map` if that is given. Throws if there is
    /// neither.
    void start(Playground& playground, std::string_view map = {}) const;

    [[nodiscard]] bool has(std::string_view id) const override;
    [[nodiscard]] bool isA(std::string_view id, std::string_view base) const override;
    [[nodiscard]] std::string text(std::string_view key, std::string_view language,
                                   int count) const override;
    [[nodiscard]] std::span<const Component* const> cosmeticsOf(std::string_view id) const override;
    [[nodiscard]] std::vector<std::string> mods() const override;
    [[nodiscard]] std::unique_ptr<CatalogSource> source() const override;

    /// Defines the types of this module.
    static void defineTypes(TypeRegistry& types);

private:
    Sprite* spawn(Playground& playground, std::string_view id, Vec2 position,
                  const SpawnOptions& options, const SpawnClass* as,
                  Spawning*& underWay) const override;
    void restyle(Playground& playground, const Catalog& former) const override;

    std::unique_ptr<content::Library> library_;
};

/// The JSON Schema (draft 7) of a content file, for a game that has these types.
std::string contentSchema(const TypeRegistry& types);

}  // namespace errant
