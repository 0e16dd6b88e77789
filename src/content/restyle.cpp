#include "content/spawner.hpp"

#include <errant/content/tiles.hpp>
#include <errant/core/log.hpp>

#include <bit>

namespace errant::content {
namespace {

bool isTileStep(const Step* step) {
    return step->word->is<WallTile>() || step->word->is<GroundTile>();
}

std::uint64_t digestOf(const Library& library, const Node* node) {
    if (node == nullptr) return 0;
    node = &node->meant();
    std::uint64_t digest =
        mixHash(static_cast<std::uint64_t>(node->kind) + (node->truth ? 8 : 0), node->textHash);
    digest = mixHash(digest, std::bit_cast<std::uint64_t>(static_cast<double>(node->number)));
    if (const auto asset = library.assetsByNode.find(node); asset != library.assetsByNode.end())
        digest = mixHash(digest, asset->second->digest);
    for (const Node* item : node->items) digest = mixHash(digest, digestOf(library, item));
    return digest;
}

// The part of a template that says how it looks.
class Style {
public:
    Style(const Library& library, const Template& own) : library_(library), own_(own) {
        const Node* fields = own.fields != nullptr ? own.fields->site.node : nullptr;
        for (std::size_t i = 0; fields != nullptr && i < fields->members(); ++i) {
            const std::string& name = fields->key(i).text;
            if (name != "look" && name != "tint" && name != "castsShadow") continue;
            record_.items.insert(record_.items.end(), {&fields->key(i), &fields->value(i)});
            record_.file = fields->file;
        }
        std::ranges::copy_if(own.components, std::back_inserter(tiles_), isTileStep);
    }

    [[nodiscard]] std::uint64_t digest() const {
        std::uint64_t digest = digestOf(library_, &record_);
        for (const Step* step : tiles_)
            digest = mixHash(digest, digestOf(library_, step->site.node));
        return isEmpty() ? 0 : mixHash(digest, digestOf(library_, own_.palette));
    }

    void apply(Sprite& sprite, const Style& former) const {
        if (former.record_.member("look") != nullptr && tiles_.empty()) sprite.setLook({});
        if (former.record_.member("tint") != nullptr) sprite.setTint(Color::clear());
        if (former.record_.member("castsShadow") != nullptr) sprite.setCastsShadow(true);
        // One that left nothing to chance drew no luck.
        const std::uint64_t luck = sprite.origin().luck != 0 ? sprite.origin().luck : sprite.id();
        const Setting setting{.library = library_, .palette = own_.palette, .luck = luck};
        if (!record_.items.empty())
            Step{.word = library_.plainSprite,
                 .site = {&record_, own_.fields->site.salt},
                 .isPlainSprite = true}
                .read(sprite, setting);
        for (const Step* step : tiles_) {
            const std::unique_ptr<Described> fresh = step->make();
            step->read(*fresh, setting);
            auto* wall = sprite.agency().find<WallTile>();
            auto* ground = sprite.agency().find<GroundTile>();
            if (wall != nullptr && step->word->is<WallTile>())
                wall->setStyle(static_cast<WallTile&>(*fresh).style());
            if (ground == nullptr || !step->word->is<GroundTile>()) continue;
            LookGround style = static_cast<GroundTile&>(*fresh).style();
            if (own_.takesAnyLayer) style.layer = ground->style().layer;
            ground->setStyle(style);
        }
    }

private:
    [[nodiscard]] bool isEmpty() const { return record_.items.empty() && tiles_.empty(); }

    const Library& library_;
    const Template& own_;
    Node record_{.kind = Node::Kind::object};
    std::vector<const Step*> tiles_;
};

struct Restyling {
    Style before;
    Style after;
    bool differs = before.digest() != after.digest();
};

}  // namespace

void restyleSprites(Playground& playground, const Library& library, const Library& former) {
    std::map<const Template*, Restyling> known;
    playground.forEachWithin([&](Morph& morph) {
        auto* sprite = dynamic_cast<Sprite*>(&morph);
        const Template* after = sprite != nullptr ? library.find(sprite->templateId()) : nullptr;
        const Template* before = after != nullptr ? former.find(*after->id) : nullptr;
        if (before == nullptr || after->isAbstract) return;
        auto found = known.find(after);
        if (found == known.end())
            found = known.emplace(after, Restyling{{former, *before}, {library, *after}}).first;
        if (!found->second.differs) return;
        try {
            found->second.after.apply(*sprite, found->second.before);
        } catch (const Error& error) {
            logWarning(error.what());
        }
    });
}

}  // namespace errant::content
