// From files to templates, each with its definition and its patches.

#include "content/json.hpp"
#include "content/limits.hpp"
#include "content/mentions.hpp"

#include <fmt/core.h>

namespace errant::content {
namespace {

class Declarer {
public:
    explicit Declarer(Library& library) : library_(library), faults_(library.faults()) {}

    void declareAll() {
        for (std::size_t mod = 0; mod < library_.sources.folders.size(); ++mod) {
            const SourceFolder& folder = library_.sources.folders[mod];
            const std::filesystem::path root =
                folder.root.empty() ? folder.name : folder.label.string();
            for (const auto& [path, text] : folder.json) {
                if (library_.nodes.count() <= limits::values)
                    readFile(library_.files.emplace_back(SourceFile{root / path, path, mod}), text);
            }
        }
        std::ranges::stable_sort(
            definitions_, {}, [](const Layer& layer) { return std::string_view(layer.id->text); });
        for (Layer& layer : definitions_) define(std::move(layer));
        for (const Template& each : library_.templates) {
            library_.ids.emplace_back(*each.id);
            library_.byId.emplace(*each.id, &each);
        }
        for (Layer& layer : patches_) patch(std::move(layer));
    }

private:
    void readFile(const SourceFile& file, std::string_view text) {
        const Node* root = parseJson(text, file, library_.nodes, faults_);
        if (root == nullptr) {
            noteBrokenNames(text);
        } else if (root->isList()) {
            for (const Node* item : root->items) readTemplate(*item);
        } else {
            readTemplate(*root);
        }
    }

    void noteBrokenNames(std::string_view text) {
        constexpr std::string_view key = R"("Id")";
        for (std::size_t at = text.find(key); at != std::string_view::npos;
             at = text.find(key, at + 1)) {
            const std::string_view rest = text.substr(at + key.size(), 256);
            const std::string_view name = rest.substr(rest.find('"') + 1);
            library_.brokenNames.insert(name.substr(0, name.find('"')));
        }
    }

    bool expect(const Node& key, const Node& value, Node::Kind kind, std::string_view wanted) {
        if (value.kind != kind)
            faults_.add(value,
                        fmt::format("{}: expected {}, not {}", key.text, wanted, value.inWords()));
        return value.kind == kind;
    }

    std::vector<const Node*> names(const Node& key, const Node& value) {
        std::vector<const Node*> found = value.isList() ? value.items : std::vector{&value};
        std::erase_if(found, [&](const Node* each) {
            return !expect(key, *each, Node::Kind::text, "a name in quotes");
        });
        return found;
    }

    void readComponents(Layer& layer, const Node& list) {
        for (const Node* item : list.items) {
            for (const Mention& mention : readMentions(library_, *item)) {
                if (layer.mentions.size() == limits::components) {
                    faults_.add(*item, fmt::format("too many components: the limit is {}",
                                                   limits::components));
                    return;
                }
                for (const Mention& earlier : layer.mentions)
                    refuseClash(faults_, earlier, mention, "this template");
                layer.mentions.push_back(mention);
            }
        }
    }

    void readMember(Layer& layer, const Node& key, const Node& value) {
        using enum Node::Kind;
        const std::string& name = key.text;
        if (name == "Id") {
            if (expect(key, value, text, "a name in quotes")) layer.id = &value;
        } else if (name == "BaseTemplates") {
            layer.bases = names(key, value);
        } else if (name == "Remove") {
            layer.removals = names(key, value);
        } else if (name == "Components") {
            if (expect(key, value, list, "a list")) readComponents(layer, value);
        } else if (name == "Class") {
            if (expect(key, value, text, "a name in quotes")) layer.className = &value;
        } else if (name == "Abstract") {
            if (expect(key, value, boolean, "true or false")) layer.isAbstract = value.truth;
        } else if (name == "Patch") {
            if (expect(key, value, boolean, "true or false")) layer.isPatch = value.truth;
        } else if (name != "$schema") {
            constexpr std::array<std::string_view, 7> keys{
                "Id", "BaseTemplates", "Components", "Class", "Abstract", "Remove", "Patch"};
            const std::string hint = faults_.suggest(name, keys);
            faults_.add(key,
                        fmt::format("unknown key {}{}", quote(name),
                                    hint.empty() ? "; a template has " + listInWords(keys) : hint));
        }
    }

    void readTemplate(const Node& node) {
        if (node.kind != Node::Kind::object) {
            faults_.add(node,
                        fmt::format(R"(expected a template, as in {{"Id": "Goblin"}}, not {})",
                                    node.inWords()));
            return;
        }
        Layer layer;
        for (std::size_t i = 0; i < node.members(); ++i)
            readMember(layer, node.key(i), node.value(i));
        if (layer.id == nullptr || layer.id->text.empty()) {
            if (layer.id != nullptr || node.member("Id") == nullptr)
                faults_.add(node, R"(a template needs an "Id")");
            layer.id = &library_.nodes.makeText("", node);
            keepStray(std::move(layer));
        } else {
            (layer.isPatch ? patches_ : definitions_).push_back(std::move(layer));
        }
    }

    void define(Layer layer) {
        std::vector<Template>& templates = library_.templates;
        if (!templates.empty() && *templates.back().id == layer.id->text) {
            faults_.add(
                *layer.id,
                fmt::format(
                    R"(duplicate Id {}: it is already defined at {}. To change that one, add "Patch": true)",
                    quote(layer.id->text), templates.back().idNode().place()));
            keepStray(std::move(layer));
            return;
        }
        templates.push_back({.id = std::make_shared<const std::string>(layer.id->text),
                             .index = templates.size(),
                             .isAbstract = layer.isAbstract.value_or(false)});
        templates.back().layers.push_back(std::move(layer));
    }

    void patch(Layer layer) {
        const Template* found = library_.mentioned(*layer.id, "nothing to patch");
        if (found == nullptr) return keepStray(std::move(layer));
        Template& target = library_.templates[found->index];
        const std::size_t mod = layer.id->file->mod;
        if (mod < target.idNode().file->mod)
            faults_.add(*layer.id,
                        fmt::format("this patches {}, which only a later folder defines, at {}",
                                    quote(layer.id->text), target.idNode().place()));
        if (target.layers.size() > limits::bases) {
            faults_.add(*target.layers.back().id,
                        fmt::format("there are more patches to {} after this one: the limit is {}",
                                    quote(layer.id->text), limits::bases));
            return;
        }
        for (const Layer& other : target.layers) {
            if (other.isPatch && other.id->file->mod == mod) requireNoRace(other, layer);
        }
        target.isAbstract = layer.isAbstract.value_or(target.isAbstract);
        target.layers.push_back(std::move(layer));
    }

    // The order of files must not matter.
    void requireNoRace(const Layer& first, const Layer& second) {
        const auto isSweeping = [](const Layer& layer) {
            return !layer.bases.empty() || !layer.removals.empty() || layer.className != nullptr ||
                   layer.isAbstract;
        };
        if (isSweeping(first) || isSweeping(second))
            faults_.add(*second.id, fmt::format("this folder patches {} at {} too, and their order "
                                                "could matter; make the two one patch",
                                                quote(second.id->text), first.id->place()));
        for (const Mention& later : second.mentions) {
            for (const Mention& earlier : first.mentions)
                refuseClash(faults_, earlier, later, "another patch in this folder");
        }
    }

    void keepStray(Layer layer) {
        library_.strays.emplace_back(Template{.isIncomplete = true})
            .layers.push_back(std::move(layer));
    }

    Library& library_;
    Faults& faults_;
    std::vector<Layer> definitions_;
    std::vector<Layer> patches_;
};

}  // namespace

void declareTemplates(Library& library) { Declarer(library).declareAll(); }

}  // namespace errant::content
