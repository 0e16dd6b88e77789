#include "saga.hpp"

using namespace errant;

std::string Saga::inWords() const {
    if (outcome == Outcome::won) return "won the crown";
    return "killed by " + playground().text(killer) + " on level " + std::to_string(lastDepth_);
}

void Saga::step(Seconds /*dt*/) {
    Sprite* hero = playground().hero();
    if (hero == nullptr || outcome != Outcome::open) return setAsleep(true);
    lastDepth_ = 1 + LevelPortal::depthAt(playground(), hero->place());
    if (lastDepth_ > deepest) {
        deepest = lastDepth_;
        HitPoints& life = *HitPoints::of(*hero);
        life.setMaximum(life.maximum() + 6);
        Chronicle::tell(playground(), {.text = "Level {amount}. You feel hardier.",
                                       .amount = deepest,
                                       .tone = News::Tone::good});
    }
    if (playground().now() % 10 == 0 && Inventory::of(*hero).find("KingsCrown") != nullptr)
        end(Outcome::won);
}

void Saga::onDeath(const Died& death) {
    if (&death.victim == playground().hero() && outcome == Outcome::open) {
        killer = death.cause.empty() && death.killer != nullptr ? Labeled::keyOf(*death.killer)
                                                                : std::string(death.cause);
        if (death.cause.empty()) killer = (killer.empty() ? "a stray shot" : "the ") + killer;
        end(Outcome::died);
    } else if (death.victim.isA("Denizen")) {
        ++kills;
    }
}

void Saga::end(Outcome how) {
    outcome = how;
    playground().cue({how == Outcome::won ? "won" : "died"});
    worth = Inventory::of(*playground().hero()).value();
    // Nothing more can befall one who has won.
    if (how == Outcome::won) playground().hero()->agency().remove<Vitality>();
}

void Saga::describe(Fields& fields) {
    fields("outcome", outcome);
    fields("deepest", deepest);
    fields("kills", kills);
    fields("worth", worth);
    fields("killer", killer);
    fields("lastDepth", lastDepth_);
}
