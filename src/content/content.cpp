#include "content/definitions.hpp"
#include "content/json.hpp"
#include "content/limits.hpp"
#include "content/spawner.hpp"
#include "content/wordings.hpp"

#include <errant/content/slots.hpp>
#include <errant/content/tiles.hpp>
#include <errant/content/traits.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

class ContentSource final : public CatalogSource {
public:
    explicit ContentSource(std::vector<content::SourceFolder> folders = {})
        : folders_(std::move(folders)) {}

    [[nodiscard]] std::shared_ptr<const Catalog> open(const TypeRegistry& types) const override {
        return std::make_shared<Content>(content::Sources{.folders = folders_}, types);
    }
    void describe(Fields& fields) override { fields.internal("folders", folders_); }

private:
    std::vector<content::SourceFolder> folders_;
};

Manifest readManifest(const content::Library& library, std::uint64_t luck) {
    content::ManifestDefinition definition;
    library.manifest->read(
        definition, {.library = library, .palette = library.manifest->palette, .luck = luck});
    return std::move(definition.manifest);
}

}  // namespace

std::shared_ptr<const Content> Content::load(const std::vector<ContentFolder>& folders,
                                             const TypeRegistry& types) {
    return std::make_shared<Content>(content::readSources(folders), types);
}

std::shared_ptr<const Content> Content::fromText(std::string json, const TypeRegistry& types) {
    content::Sources sources;
    sources.folders.emplace_back().json.emplace("text.json", std::move(json));
    return std::make_shared<Content>(std::move(sources), types);
}

Content::Content(content::Sources sources, const TypeRegistry& types)
    : library_(std::make_unique<content::Library>(std::move(sources), types)) {
    content::declareTemplates(*library_);
    content::resolveInheritance(*library_);
    content::compileTemplates(*library_);
    content::compileSpawnTables(*library_);
    content::checkContainment(*library_);
    content::checkTerms(*library_);
    library_->faults().raise();
}

Content::~Content() = default;

std::vector<std::string> Content::ids() const {
    return {library_->ids.begin(), library_->ids.end()};
}

std::vector<std::string> Content::maps() const {
    std::vector<std::string> found;
    for (const content::Template& each : library_->templates) {
        if (each.map && !each.isAbstract) found.push_back(*each.id);
    }
    return found;
}

std::string Content::show(std::string_view id) const {
    using content::Node;
    const content::Template& own = library_->get(id);
    const Node& like = own.idNode();
    content::Nodes nodes;
    Node& components = nodes.make(Node::Kind::list, like);
    for (const content::Mention& mention : own.mentions) {
        Node& item = nodes.make(Node::Kind::object, like);
        item.items = {mention.key, mention.value};
        components.items.push_back(&item);
    }
    Node& root = nodes.make(Node::Kind::object, like);
    root.items = {&nodes.makeText("Id", like), &like};
    if (own.spriteClass != nullptr)
        root.items.insert(root.items.end(), {&nodes.makeText("Class", like),
                                             &nodes.makeText(own.spriteClass->name, like)});
    root.items.insert(root.items.end(), {&nodes.makeText("Components", like), &components});
    return printJson(root);
}

ContentFault Content::faultIn(std::string_view id, std::string message) const {
    const content::Node& node = library_->get(id).idNode();
    return {node.file->label, node.line,
            fmt::format("{}: {}", content::quote(id), std::move(message))};
}

std::vector<std::string> Content::idsOfClass(bool (*fits)(const Described& sample)) const {
    std::vector<std::string> found;
    for (const content::Template& each : library_->templates) {
        if (!each.isAbstract && each.spriteClass != nullptr && fits(*each.spriteClass->sample))
            found.push_back(*each.id);
    }
    return found;
}

std::vector<std::string> Content::idsWith(bool (*fits)(const Described& sample)) const {
    std::vector<std::string> found;
    for (const content::Template& each : library_->templates) {
        if (!each.isAbstract &&
            std::ranges::any_of(each.components, [&](const content::Step* step) {
                return fits(*step->word->sample);
            }))
            found.push_back(*each.id);
    }
    return found;
}

std::vector<std::string> Content::things() const {
    std::vector<std::string> found;
    for (const content::Template& each : library_->templates) {
        const bool hasBody =
            each.fields != nullptr || each.spriteClass != nullptr || !each.components.empty();
        if (!each.isAbstract && !each.map && each.table == nullptr && hasBody)
            found.push_back(*each.id);
    }
    return found;
}

std::string Content::manifestId() const {
    for (const content::Template& each : library_->templates) {
        const auto isManifest = [](const content::Mention& mention) {
            return mention.word != nullptr && mention.word->is<content::ManifestDefinition>();
        };
        if (!each.isAbstract && std::ranges::any_of(each.mentions, isManifest)) return *each.id;
    }
    return {};
}

std::shared_ptr<const Content> Content::withFile(const std::string& path, std::string json,
                                                 const TypeRegistry& types) const {
    const std::filesystem::path real =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    content::Sources sources{.folders = library_->sources.folders};
    auto holder = std::ranges::find_if(sources.folders, [&](const content::SourceFolder& each) {
        return !each.root.empty() && *real.lexically_relative(each.root).begin() != "..";
    });
    if (holder == sources.folders.end()) {
        holder = sources.folders.insert(holder, {.name = real.parent_path().filename(),
                                                 .label = real.parent_path(),
                                                 .root = real.parent_path()});
    }
    holder->json.insert_or_assign(real.lexically_relative(holder->root), std::move(json));
    return std::make_shared<Content>(std::move(sources), types);
}

bool Content::hasSourcesOf(const Content& other) const {
    return std::ranges::equal(library_->sources.folders, other.library_->sources.folders,
                              [](const auto& ours, const auto& theirs) {
                                  return ours.json == theirs.json && ours.assets == theirs.assets;
                              });
}

std::optional<Manifest> Content::manifest() const {
    return library_->manifest != nullptr ? std::optional(readManifest(*library_, 0)) : std::nullopt;
}

void Content::start(Playground& playground, std::string_view map) const {
    if (library_->manifest == nullptr && map.empty()) {
        throw Error(
            R"(the content has no manifest, so it is not a whole game. Add: {"Id": "Game", "Components": [{"Manifest": {"title": "...", "map": "..."}}]})");
    }
    Manifest manifest =
        library_->manifest != nullptr ? readManifest(*library_, playground.seed()) : Manifest();
    playground.camera().setZoom(manifest.zoom);
    playground.setGroundColor(manifest.groundColor);
    playground.sunlight() = manifest.sunlight;
    playground.trySpawn(map.empty() ? manifest.map : map, {});
    for (std::unique_ptr<Component>& rule : manifest.rules)
        playground.agency().adopt(std::move(rule));
    if (playground.hero() != nullptr) return;
    std::optional<Rect> all;
    for (const Morph* each : playground.submorphs())
        all = all.value_or(each->bounds()).joined(each->bounds());
    playground.camera().setCenter(all.value_or(Rect{}).center());
}

bool Content::has(std::string_view id) const { return library_->find(id) != nullptr; }

bool Content::isA(std::string_view id, std::string_view base) const {
    const content::Template* own = library_->find(id);
    const content::Template* other = library_->find(base);
    return own != nullptr && other != nullptr ? own->isA(*other) : id == base;
}

std::string Content::text(std::string_view key, std::string_view language, int count) const {
    return findWording(*library_, key, language, count);
}

std::span<const Component* const> Content::cosmeticsOf(std::string_view id) const {
    if (id.empty()) return library_->gameWide;
    const content::Template* own = library_->find(id);
    return own != nullptr ? own->cosmetics : std::span<const Component* const>();
}

std::vector<std::string> Content::mods() const {
    std::vector<std::string> names;
    for (const content::SourceFolder& folder : library_->sources.folders) {
        if (folder.isMod) names.push_back(folder.name);
    }
    return names;
}

std::unique_ptr<CatalogSource> Content::source() const {
    return create<ContentSource>(library_->sources.folders);
}

Sprite* Content::spawn(Playground& playground, std::string_view id, Vec2 position,
                       const SpawnOptions& options, const SpawnClass* as,
                       Spawning*& underWay) const {
    Morph* owner = options.owner != nullptr ? options.owner : &playground;
    if (owner->stage() != &playground)
        throw Error("the owner of a spawn must be in the same playground");
    Spawning own{.random = &playground.random()};
    struct Current {
        Spawning*& pointer;
        Spawning* former = pointer;
        ~Current() { pointer = former; }
    } const current{underWay};
    if (underWay == nullptr) underWay = &own;

    Spawning& spawning = *underWay;
    const Spawning::Scope scope(spawning);
    if (options.level) spawning.level = options.level;
    if (options.random != nullptr) spawning.random = options.random;
    content::Spawner spawner(*library_, playground, spawning);
    const content::Template* from = spawner.draw(&library_->get(id));
    if (from == nullptr) return nullptr;
    return &spawner.make(*from, {.owner = owner,
                                 .position = position,
                                 .heading = options.heading,
                                 .scale = options.scale,
                                 .as = as,
                                 .shape = options.shape ? &*options.shape : nullptr,
                                 .luck = options.luck});
}

void Content::restyle(Playground& playground, const Catalog& former) const {
    if (const auto* before = dynamic_cast<const Content*>(&former))
        restyleSprites(playground, *library_, *before->library_);
}

void Content::defineTypes(TypeRegistry& types) {
    types.define<ContentSource>("errant::ContentSource");
    types.defineYielding<Labeled>("Labeled");
    types.defineYielding<Descriptions>("Description");
    types.defineYielding<Slots>("Slot");
    types.defineYielding<Rarity>("Rarity");
    types.defineYielding<MinimumLevel>("MinimumLevel");
    types.defineYielding<MonetaryValue>("MonetaryValue");
    types.defineYielding<Weight>("Weight");
    types.defineYielding<Factions>("Factions");
    types.defineYielding<PlayerRole>("Player");
    types.defineYieldingToFields<MapRules>("MapRules");
    types.defineYielding<WallTile>("WallTile");
    types.defineYielding<GroundTile>("GroundTile");
}

}  // namespace errant
