#pragma once

#include <errant/combat/effect.hpp>
#include <errant/core/interned.hpp>
#include <errant/core/template_id.hpp>

namespace errant {

// What a creature leaves when it dies, besides its inventory.

/// A creature's look, laid flat. It is no obstacle.
class Corpse : public Sprite {
public:
    Corpse() { setStepping(false); }
    /// It fades away after `lasts`, unless that is 0.
    explicit Corpse(const Sprite& creature, Seconds lasts = {});

    void drawOn(Canvas& canvas) const override;
    void onAlarm(std::string_view name) override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    /// From 1 down, once it has begun to fade.
    double opacity_ = 1;
    /// Tall things lie along the ground, and low ones as they were.
    bool isToppled_ = false;
};

class CanLeaveCorpse : public Responsibility<CanLeaveCorpse> {
public:
    struct Traits {
        double percent = 100;
        /// 0 for ever.
        Seconds lasts{};
        /// In place of a plain `Corpse`.
        SpawnedId corpse{};

        bool operator==(const Traits&) const = default;
        void describe(Fields& fields);
    };

    CanLeaveCorpse() = default;
    explicit CanLeaveCorpse(const Traits& traits) : traits_(traits) {}

    [[nodiscard]] const Traits& traits() const { return *traits_; }
    void describe(Fields& fields) override { traits_.describe(fields); }

private:
    Interned<Traits> traits_;
};

/// Templates or spawn tables, each spawned beside the body.
class Loot : public Responsibility<Loot> {
public:
    explicit Loot(std::vector<SpawnedId> drops = {}) : drops_(std::move(drops)) {}

    [[nodiscard]] const std::vector<SpawnedId>& drops() const { return drops_; }
    void describe(Fields& fields) override { fields("drops", drops_); }

private:
    std::vector<SpawnedId> drops_;
};

/// Effects at the place where it dies, as a keg's explosion. Its killer is their source and their
/// target.
class DeathThroes : public Responsibility<DeathThroes> {
public:
    explicit DeathThroes(Effects effects = {}) : effects_(std::move(effects)) {}

    [[nodiscard]] const Effects& effects() const { return effects_; }
    void describe(Fields& fields) override { fields("effects", effects_); }

private:
    Effects effects_;
};

}  // namespace errant
