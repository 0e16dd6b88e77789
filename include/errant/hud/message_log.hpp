#pragma once

#include <errant/combat/chronicle.hpp>
#include <errant/playground/playground.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>

namespace errant {

/// The last lines of the playground's `Chronicle`, with the older ones fainter. The wheel scrolls
/// back.
class MessageLog : public ColumnLayout {
public:
    struct Options {
        std::size_t lines = 6;
        /// In points.
        double width = 330;
    };

    explicit MessageLog(Playground& playground) : MessageLog(playground, Options()) {}
    MessageLog(Playground& playground, const Options& options);

    /// Those that show, oldest first.
    [[nodiscard]] std::vector<std::string> lines() const;
    void step(Seconds dt) override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;

private:
    Handle<Playground> playground_;
    std::vector<Label*> labels_;
    /// What each label was last worded from.
    std::vector<Chronicle::Entry> worded_;
    Seconds sinceAllWorded_{};
    std::size_t scrolled_ = 0;
};

}  // namespace errant
