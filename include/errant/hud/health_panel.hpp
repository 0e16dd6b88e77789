#pragma once

#include <errant/playground/playground.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/progress_bar.hpp>

namespace errant {

/// The hit points and conditions of a creature. It hides while that has none.
class HealthPanel : public ColumnLayout {
public:
    /// Of whoever is the hero at the time.
    explicit HealthPanel(Playground& playground);
    explicit HealthPanel(Sprite& creature) : HealthPanel(creature.playground()) {
        creature_ = creature;
    }

    void step(Seconds dt) override;

private:
    Handle<Playground> playground_;
    std::optional<Handle<Sprite>> creature_;
    Label& points_;
    ProgressBar& bar_;
    Label& conditions_;
};

}  // namespace errant
