#include <errant/core/types.hpp>
#include <errant/playground/playground_component.hpp>

namespace errant {

Playground& PlaygroundComponent::playground() const {
    auto* host = agency().host<Playground>();
    if (host == nullptr)
        throw Error(cppName(typeid(*this)) + " can only be installed in a playground's agency");
    return *host;
}

SpriteList Retinue::membersIn(const Playground& playground) {
    const auto* retinue = playground.agency().find<Retinue>();
    SpriteList all = retinue != nullptr ? retinue->members() : SpriteList();
    if (Sprite* hero = playground.hero(); hero != nullptr && !std::ranges::contains(all, hero))
        all.insert(all.begin(), hero);
    return all;
}

InstallCommand::InstallCommand(Morph& host, std::unique_ptr<Component> component)
    : host_(host), component_(std::move(component)) {}

void InstallCommand::applyTo(Playground& /*playground*/) {
    if (host_) host_->agency().adopt(std::move(component_));
}

void InstallCommand::describe(Fields& fields) {
    fields("host", host_);
    fields("component", component_);
}

void Pacing::spendTurn(Sprite& character, const std::function<std::optional<Seconds>()>& deed) {
    auto* pacing = character.playground().agency().find<Pacing>();
    if (pacing != nullptr && !pacing->isTurnOf(character)) return;
    const std::optional<Seconds> duration = deed();
    if (duration && pacing != nullptr && !character.isRemoved())
        pacing->keepBusy(character, *duration);
}

}  // namespace errant
