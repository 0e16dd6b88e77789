#include "app/notice.hpp"

#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/theme.hpp>

namespace errant {
namespace {

class Notice : public Pinned {
public:
    Notice() : Pinned({0.5, 0}) {}
    void onAlarm(std::string_view /*name*/) override { remove(); }
};

}  // namespace

void showNotice(World& world, const std::string& text, Seconds duration) {
    for (Morph* each : world.submorphs()) {
        if (dynamic_cast<Notice*>(each) != nullptr) each->remove();
    }
    auto& notice = world.add<Notice>();
    notice.add<RowLayout>(LayoutStyle{.padding = 12, .background = theme::panel})
        .add<Label>(text, TextStyle{.color = theme::accent, .wrapWidth = world.size().x / 2});
    notice.setAlarm("end", duration);
}

}  // namespace errant
