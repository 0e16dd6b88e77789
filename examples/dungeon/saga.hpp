#pragma once

#include <errant/combat.hpp>

/// How the run is going, and how it has ended.
class Saga : public errant::Responsibility<Saga, errant::PlaygroundComponent> {
public:
    enum class Outcome : std::uint8_t { open, won, died };

    Outcome outcome = Outcome::open;
    int deepest = 1;
    int kills = 0;
    std::int64_t worth = 0;
    std::string killer;

    /// As "killed by a hobgoblin on level 3".
    [[nodiscard]] std::string inWords() const;
    void attached() override { agency().listen<&Saga::onDeath>(*this); }
    void step(errant::Seconds dt) override;
    void describe(errant::Fields& fields) override;

private:
    void onDeath(const errant::Died& death);
    void end(Outcome how);

    int lastDepth_ = 1;
};
