#pragma once

#include "tools/field_outline.hpp"
#include "tools/parts.hpp"

#include <errant/widgets/text_field.hpp>

namespace errant::tools {

/// Shows the selected morph's fields and components, and changes them.
class Inspector final : public ToolPanel {
public:
    explicit Inspector(Workshop& workshop);

    /// Comes to the front, and takes the keyboard.
    void present();

    void refresh() override;
    void layOut() override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;

protected:
    void drawSubmorphs(const Canvas& canvas) override;

private:
    struct ComponentKind {
        std::string name;
        std::string responsibility;
        bool needsSprite;
        bool needsPlayground;
    };

    [[nodiscard]] const FieldOutline::Entry* chosen() const;
    void retake();
    void activate();
    void edit(const FieldOutline::Entry& entry);
    void stopTyping();
    void addPart();
    void changePart();
    void removePart();
    void offerMore();
    void goBack();
    /// Those that suit the morph: of that responsibility, or with none, of any that it lacks.
    std::vector<Menu::Choice> componentChoices(const Morph& morph,
                                               const std::string& responsibility);

    FieldOutline outline_;
    TreeView& tree_;
    ToolButton& add_;
    ToolButton& change_;
    ToolButton& remove_;
    ToolButton& more_;
    TextField& typing_;
    std::optional<FieldAddress> typedInto_;
    std::optional<EntityId> inspected_;
    /// Those that links were followed from.
    std::vector<EntityId> trail_;
    std::vector<ComponentKind> kinds_;
    std::size_t rowsTaken_ = 0;
    Tick dueAt_ = 0;
    bool wasPlain_ = false;
};

}  // namespace errant::tools
