#pragma once

#include "content/sources.hpp"
#include "content/step.hpp"
#include "content/template.hpp"
#include "content/vocabulary.hpp"

namespace errant::content {

struct Wording {
    std::string singular;
    /// If it is empty, the singular does for both.
    std::string plural;

    void describe(Fields& fields);
};

/// All that some content is compiled into. Once compiled it never changes.
struct Library {
    /// A value such as a look, by its node and the palette that it was read with.
    using SharedKey = std::pair<const Node*, const Node*>;
    struct Asset {
        std::shared_ptr<const void> value;
        std::uint64_t digest = 0;
    };

    Library(Sources given, const TypeRegistry& types)
        : sources(std::move(given)), vocabulary(types) {}

    [[nodiscard]] Faults& faults() { return sources.faults; }
    /// Null if there is none.
    [[nodiscard]] const Template* find(std::string_view id) const {
        const auto found = byId.find(id);
        return found != byId.end() ? found->second : nullptr;
    }
    /// Throws, with a suggestion, if there is none.
    [[nodiscard]] const Template& get(std::string_view id) const;
    /// As `find`, but a fault if there is none.
    const Template* mentioned(const Node& id, std::string_view context);
    /// "A -> B -> A".
    [[nodiscard]] std::string cycleInWords(std::span<const std::size_t> cycle) const;

    Sources sources;
    Vocabulary vocabulary;
    const Word* plainSprite = &vocabulary.sprite();
    std::deque<SourceFile> files;
    Nodes nodes;
    /// The ids in files that could not be parsed, which are not to be reported as unknown too.
    std::set<std::string_view> brokenNames;
    /// What could not become a template, kept so that its other faults are found in the same run.
    std::deque<Template> strays;

    /// In order of id, so that nothing depends on the order of files.
    std::vector<Template> templates;
    std::vector<std::string_view> ids;
    std::unordered_map<std::string_view, const Template*> byId;

    std::deque<Step> steps;
    std::map<SharedKey, std::shared_ptr<const void>> shared;
    /// By the bytes that they were made from, and by the nodes that name them.
    std::map<const std::string*, Asset> assets;
    std::unordered_map<const Node*, const Asset*> assetsByNode;
    std::size_t decodedBytes = 0;
    /// What templates define for others to name, by the node that does. Null while it is being
    /// read.
    std::unordered_map<const Node*, std::shared_ptr<const void>> named;
    std::size_t namingDepth = 0;
    /// The names of one kind, such as "fact", that are declared, and where any is used.
    struct Terms {
        std::set<std::string_view> declared;
        std::vector<const Node*> used;
    };
    std::map<std::string, Terms, std::less<>> terms;
    std::vector<std::unique_ptr<Described>> cosmetics;
    /// Those that hold for the whole game, in the order that they are asked.
    std::vector<const Component*> gameWide;

    /// By language, then key.
    std::map<std::string, std::map<std::string, Wording, std::less<>>, std::less<>> wordings;
    const Step* manifest = nullptr;
};

/// The stages of compiling, in order. Each reports faults and goes on.
void declareTemplates(Library& library);
void resolveInheritance(Library& library);
void compileTemplates(Library& library);
void compileSpawnTables(Library& library);
void checkContainment(Library& library);
void checkTerms(Library& library);

}  // namespace errant::content
