#pragma once

#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>

namespace errant {

/// The hero's coins, and the next step of each of its open quests. It hides while there is neither.
class QuestTracker : public ColumnLayout {
public:
    /// `width` is that of the text, in points.
    explicit QuestTracker(Playground& playground, double width = 206);

    /// Those that show, from the top.
    [[nodiscard]] std::vector<std::string> lines() const;

    void step(Seconds dt) override;
    /// The pointer passes through, to the ground.
    [[nodiscard]] Morph* morphAt(Vec2 /*point*/) override { return nullptr; }

private:
    Handle<Playground> playground_;
    double width_;
};

/// All the hero's quests, beside all that it knows. It binds "journal" (J), which opens and shuts
/// it, unless the game has bound that or its key. The wheel and the arrows scroll.
class JournalPanel : public RowLayout {
public:
    JournalPanel(World& world, Playground& playground);

    void setOpen(bool open);
    /// Those that show: the quests, and then the facts.
    [[nodiscard]] std::vector<std::string> lines() const;

    void step(Seconds dt) override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;

private:
    World& world_;
    Handle<Playground> playground_;
    Morph& quests_;
    Morph& facts_;
    bool isOpen_ = false;
    std::size_t scrolled_ = 0;
};

}  // namespace errant
