#include <errant/content/traits.hpp>
#include <errant/story/ending.hpp>

namespace errant {

void Ending::Verdict::describe(Fields& fields) {
    fields("title", title);
    fields("text", text);
    fields("won", isWon);
}

void Ending::attached() {
    PlaygroundComponent::attached();
    agency().listen<&Ending::onDeath>(*this);
}

void Ending::conclude(Verdict verdict) {
    if (verdict_) return;
    verdict_ = std::move(verdict);
    endedAt_ = playground().now();
    playground().cue({verdict_->isWon ? "won" : "died"});
    Sprite* hero = playground().hero();
    const HitPoints* life = hero != nullptr ? HitPoints::of(*hero) : nullptr;
    if (life != nullptr && life->current() > 0) hero->agency().remove<Vitality>();
}

void Ending::onDeath(const Died& death) {
    const HitPoints* life = HitPoints::of(death.victim);
    if (&death.victim != playground().hero() || (life != nullptr && life->current() > 0)) return;
    const std::string killer =
        death.killer != nullptr ? Labeled::keyOf(*death.killer) : std::string(death.cause);
    conclude({.title = "You have died",
              .text = {"{killer} was the end of you.", {{"killer", killer}}},
              .isWon = false});
}

void Ending::describe(Fields& fields) {
    fields.internal("verdict", verdict_);
    fields.internal("endedAt", endedAt_);
}

}  // namespace errant
