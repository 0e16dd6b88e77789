#pragma once

#include "app/options.hpp"

#include <errant/app/game.hpp>

namespace errant {

/// One run of a game, from its options to its exit status.
class Run {
public:
    Run(Game& game, Options options, const Game::SetUp& setUp);

    int play();

private:
    [[nodiscard]] bool isOver() const;
    void tick();
    void playInWindow();
    bool writeResults();

    Game& game_;
    Options options_;
    World world_;
    Handle<Playground> playground_;
    Tick firstTick_ = 0;
};

}  // namespace errant
