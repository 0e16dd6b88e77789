#pragma once

#include <errant/combat/effect.hpp>
#include <errant/story/ending.hpp>
#include <errant/story/fact.hpp>
#include <errant/story/journal.hpp>

namespace errant {

// Effects for stories. Their source is the speaker or the thing that is used, and their target is
// whoever deals with that. Weapons, potions and deaths can have them too.

/// The target gets things of a kind: the source's own, or else new ones if it is a template. In
/// content it is "Give".
class GiveItem : public Effect {
public:
    explicit GiveItem(SpawnedId kind = {}, int count = 1) : kind_(std::move(kind)), count_(count) {}
    [[nodiscard]] std::string inWords() const override { return "gives something"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    SpawnedId kind_;
    int count_;
};

/// The source gets things of a kind from the target. In content it is "Take".
class TakeItem : public Effect {
public:
    explicit TakeItem(TemplateId kind = {}, int count = 1)
        : kind_(std::move(kind)), count_(count) {}
    [[nodiscard]] std::string inWords() const override { return "takes something"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    TemplateId kind_;
    int count_;
};

/// The target pays the source that much, or all that it has.
class Pay : public Effect {
public:
    /// Throws below 0, as `Reward` does.
    explicit Pay(int coins = 1);
    [[nodiscard]] std::string inWords() const override { return "costs money"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    int coins_;
};

/// The target gets that many coins.
class Reward : public Effect {
public:
    explicit Reward(int coins = 1);
    [[nodiscard]] std::string inWords() const override { return "pays"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    int coins_;
};

/// The target learns a fact. Given only a topic, it is the fact that the source knows by that, if
/// any.
class Tell : public Effect {
public:
    explicit Tell(Fact fact = {}) : fact_(std::move(fact)) {}
    [[nodiscard]] std::string inWords() const override { return "tells something"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    Fact fact_;
};

/// The target learns where each `Notable` of a kind is.
class ShowWhere : public Effect {
public:
    explicit ShowWhere(TemplateId kind = {}) : kind_(std::move(kind)) {}
    [[nodiscard]] std::string inWords() const override { return "shows the way"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    TemplateId kind_;
};

/// The target learns one thing that the source knows, and that is no secret.
class Gossip : public Effect {
public:
    [[nodiscard]] std::string inWords() const override { return "passes on a rumour"; }

private:
    void takeHold(const Occasion& occasion) const override;
};

/// Changes the source's `Attitude` to the target.
class Please : public Effect {
public:
    explicit Please(double amount = 0.2) : amount_(amount) {}
    [[nodiscard]] std::string inWords() const override { return "pleases"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    double amount_;
};

/// The source makes a `Remark`.
class Say : public Effect {
public:
    explicit Say(Sentence words = {}) : words_(std::move(words)) {}
    [[nodiscard]] std::string inWords() const override { return "speaks"; }
    void describe(Fields& fields) override;

private:
    [[nodiscard]] virtual Sprite* speakerAt(const Occasion& occasion) const;
    void takeHold(const Occasion& occasion) const override;

    Sentence words_;
};

/// The target makes a `Remark`, as on looking at a thing.
class Think : public Say {
public:
    using Say::Say;

private:
    [[nodiscard]] Sprite* speakerAt(const Occasion& occasion) const override {
        return occasion.target;
    }
};

/// The player hears a cue from the source.
class PlayCue : public Effect {
public:
    explicit PlayCue(std::string name = {}) : name_(std::move(name)) {}
    [[nodiscard]] std::string inWords() const override { return "sounds"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    std::string name_;
};

/// The target begins to trade with the source, which must be a `Merchant`.
class OpenTrade : public Effect {
public:
    [[nodiscard]] std::string inWords() const override { return "trades"; }

private:
    void takeHold(const Occasion& occasion) const override;
};

/// Puts a quest in the target's journal, unless that has it. The classes of its goals must be
/// defined.
class StartQuest : public Effect {
public:
    explicit StartQuest(Errand errand = {}) : errand_(std::move(errand)) {}
    [[nodiscard]] std::string inWords() const override { return "begins a quest"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    Errand errand_;
};

/// The target takes on the errand that the `Scenario` has for the source to give.
class AcceptErrand : public Effect {
public:
    [[nodiscard]] std::string inWords() const override { return "begins a quest"; }

private:
    void takeHold(const Occasion& occasion) const override;
};

/// The source follows the target: if that is the hero, as one of its party.
class Recruit : public Effect {
public:
    [[nodiscard]] std::string inWords() const override { return "recruits"; }

private:
    void takeHold(const Occasion& occasion) const override;
};

/// The source leaves the party, and lingers where it is.
class Dismiss : public Effect {
public:
    [[nodiscard]] std::string inWords() const override { return "dismisses"; }

private:
    void takeHold(const Occasion& occasion) const override;
};

/// The source is replaced by a template.
class Become : public Effect {
public:
    explicit Become(SpawnedId id = {}) : id_(std::move(id)) {}
    [[nodiscard]] std::string inWords() const override { return "changes"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    SpawnedId id_;
};

/// The source is removed.
class Vanish : public Effect {
public:
    [[nodiscard]] std::string inWords() const override { return "vanishes"; }

private:
    void takeHold(const Occasion& occasion) const override;
};

/// The source, which is a door, is unlocked and opened.
class OpenDoor : public Effect {
public:
    [[nodiscard]] std::string inWords() const override { return "opens a door"; }

private:
    void takeHold(const Occasion& occasion) const override;
};

/// The source gets a copy of a component, such as a mission, whose class must be defined.
class Bestow : public Effect {
public:
    explicit Bestow(std::unique_ptr<Component> component = {}) : component_(std::move(component)) {}
    [[nodiscard]] std::string inWords() const override { return "changes"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    std::unique_ptr<Component> component_;
};

/// Has effects whose source is another: the nearest of a kind, or with none, the target itself.
class Upon : public Effect {
public:
    explicit Upon(TemplateId kind = {}, Effects effects = {})
        : kind_(std::move(kind)), effects_(std::move(effects)) {}
    [[nodiscard]] std::string inWords() const override { return "acts from afar"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    TemplateId kind_;
    Effects effects_;
};

/// Ends the game, unless it has ended.
class EndGame : public Effect {
public:
    explicit EndGame(Ending::Verdict verdict = {}) : verdict_(std::move(verdict)) {}
    [[nodiscard]] std::string inWords() const override { return "ends the game"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    Ending::Verdict verdict_;
};

}  // namespace errant
