#pragma once

#include <errant/combat/hit_points.hpp>
#include <errant/playground/playground_component.hpp>
#include <errant/story/sentence.hpp>

namespace errant {

/// How a game has ended, if it has. While a playground has one, the death of its hero is the end.
class Ending : public Responsibility<Ending, PlaygroundComponent> {
public:
    struct Verdict {
        Sentence title = "The end";
        Sentence text{};
        bool isWon = true;

        void describe(Fields& fields);
    };

    /// The playground's, which is installed if it has none.
    static Ending& of(Playground& playground) { return playground.agency().ensure<Ending>(); }

    /// Empty while the game goes on.
    [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }
    [[nodiscard]] Tick endedAt() const { return endedAt_; }
    /// Only the first counts. Nothing can hurt the hero after it.
    void conclude(Verdict verdict);

    void attached() override;
    void describe(Fields& fields) override;

private:
    void onDeath(const Died& death);

    std::optional<Verdict> verdict_;
    Tick endedAt_ = 0;
};

}  // namespace errant
