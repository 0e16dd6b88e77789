#pragma once

#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>

namespace errant {

namespace hud {
class ChoiceRow;
}

/// The hero's `Conversation`, while it has one. A click or a digit answers, as do the arrows with
/// Enter or the key for "take". Escape takes leave, and so does walking off.
class DialoguePanel : public ColumnLayout {
public:
    /// `width` is that of the text, in points.
    DialoguePanel(World& world, Playground& playground, double width = 500);

    /// The row of an answer, or null.
    [[nodiscard]] Morph* rowOf(std::size_t answer) const;

    void step(Seconds dt) override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;

private:
    void answer(std::optional<std::size_t> index);

    World& world_;
    Handle<Playground> playground_;
    double width_;
    Label& speaker_;
    Label& says_;
    Morph& list_;
    std::vector<hud::ChoiceRow*> rows_;
    std::size_t count_ = 0;
    std::size_t picked_ = 0;
};

}  // namespace errant
