#include "app/notice.hpp"

#include <errant/tools/tools.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/theme.hpp>

namespace errant {
namespace {

class Notice : public Pinned {
public:
    explicit Notice(double margin) : Pinned({0.5, 0}, margin) {}
    void onAlarm(std::string_view /*name*/) override { remove(); }
};

class FaultPanel : public Pinned {
public:
    FaultPanel() : Pinned({0.5, 0}, 70) {}
};

template <class Panel>
void removePanels(World& world) {
    for (Morph* each : world.submorphs()) {
        if (dynamic_cast<Panel*>(each) != nullptr) each->remove();
    }
}

}  // namespace

void showFaults(World& world, std::span<const ContentFault> faults) {
    constexpr std::size_t mostShown = 5;
    removePanels<FaultPanel>(world);
    if (faults.empty()) return;
    auto& lines = world.add<FaultPanel>().add<ColumnLayout>(
        LayoutStyle{.gap = 8, .padding = 14, .background = Color::hex(0x40141a).withAlpha(0.94)});
    lines.add<Label>("The game goes on with the last good content",
                     TextStyle{.size = 16, .color = theme::accent, .font = Font::bold()});
    const TextStyle style{.size = 14, .wrapWidth = world.size().x * 0.7};
    for (const ContentFault& fault : faults.first(std::min(faults.size(), mostShown)))
        lines.add<Label>(fault.text(), style);
    if (faults.size() > mostShown)
        lines.add<Label>(std::to_string(faults.size() - mostShown) + " more are in the log", style);
}

void showNotice(World& world, const std::string& text, Seconds duration) {
    removePanels<Notice>(world);
    const bool isUnderTools = std::ranges::any_of(world.submorphs(), [](const Morph* each) {
        return detail::isKindOf<Tools>(*each) && each->isVisible();
    });
    auto& notice = world.add<Notice>(isUnderTools ? 130 : 16);
    notice.add<RowLayout>(LayoutStyle{.padding = 12, .background = theme::panel})
        .add<Label>(text, TextStyle{.color = theme::accent, .wrapWidth = world.size().x / 2});
    notice.setAlarm("end", duration);
}

}  // namespace errant
