// A playground's side of content: spawning, text and reloading.

#include <errant/playground/playground.hpp>
#include <errant/playground/tick_observer.hpp>

#include <fmt/core.h>

namespace errant {

Sprite* Playground::spawnAs(std::string_view id, Vec2 position, const SpawnOptions& options,
                            const SpawnClass* as) {
    if (!content_) {
        throw Error(fmt::format(
            R"(cannot spawn "{}", as there is no content: call game.addContent, or pass --mods)",
            id));
    }
    return content_->spawn(*this, id, position, options, as, spawning_);
}

void Playground::refuseNothing(std::string_view id) {
    throw Error(fmt::format(R"("{}" gave nothing to spawn; trySpawn allows for that)", id));
}

void Playground::setContent(std::shared_ptr<const Catalog> content) {
    if (!content || content == content_) return;
    if (isTicking() || spawning_ != nullptr)
        throw Error("a playground's content can be changed only between ticks");
    for (TickObserver* observer : observers_) {
        if (observer != nullptr) observer->contentChanges(content);
    }
    const std::shared_ptr<const Catalog> former = std::exchange(content_, std::move(content));
    if (former) content_->restyle(*this, *former);
}

std::string Playground::text(std::string_view key, int count) const {
    return content_ ? content_->text(key, language_, count) : std::string(key);
}

bool Sprite::isA(std::string_view base) const {
    if (!origin_.templateId) return false;
    const bool hasContent = playground_ != nullptr && playground_->content();
    return hasContent ? playground_->content()->isA(templateId(), base) : templateId() == base;
}

}  // namespace errant
