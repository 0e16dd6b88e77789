#include "tools/why_panel.hpp"

#include <errant/behavior/quest.hpp>
#include <errant/playground/task_diary.hpp>

namespace errant::tools {
namespace {

constexpr double labelWidth = 64;

}  // namespace

WhyPanel::WhyPanel(Workshop& workshop) : ToolPanel(workshop, "Why"), list_(add<ScrollList>()) {
    list_.onActivate([this](std::size_t index) {
        if (const std::optional<Tick> tick =
                index < rows_.size() ? rows_[index].tick : std::nullopt)
            this->workshop().attempt([&] { this->workshop().seek(*tick); });
    });
}

std::vector<WhyPanel::Line> WhyPanel::linesAbout(const Sprite& sprite) {
    const Agency& agency = sprite.agency();
    const std::array<std::pair<const char*, const Task*>, 3> levels{
        {{"Quest", agency.find<Quest>()},
         {"Mission", agency.find<Mission>()},
         {"Activity", agency.find<Activity>()}}};
    std::vector<Line> lines;
    for (const auto& [label, task] : levels) {
        if (task == nullptr) continue;
        lines.push_back({label, task->doing(), theme::accent});
        // One that has no reason of its own serves the line above.
        if (task->hasReason()) lines.push_back({"", "because " + task->why(), theme::text});
        for (const Task* aside : task->suspended())
            lines.push_back({"", "then back to " + aside->doing(), theme::dimText});
    }
    const std::span<const TaskDiary::Entry> diary = TaskDiary::of(sprite);
    const auto head = std::ssize(lines);
    for (const TaskDiary::Entry& entry : diary) {
        const Tick tick = entry.at;
        lines.insert(lines.begin() + head, {std::to_string(tick), entry.text ? *entry.text : "",
                                            entry.isRoutine ? theme::dimText : theme::text, tick});
    }
    return lines;
}

void WhyPanel::wrap() {
    const double room = width_ - labelWidth - 18;
    rows_.clear();
    for (const Line& line : lines_) {
        rows_.push_back({line.label, "", line.color, line.tick});
        for (std::size_t first = 0; first < line.text.size();) {
            const std::size_t end = std::min(line.text.find(' ', first + 1), line.text.size());
            const std::string word = line.text.substr(first, end - first);
            if (first > 0 &&
                TextLayout(rows_.back().text + word, {.size = toolTextSize}).size().x > room) {
                rows_.push_back({"", word.substr(1), line.color, line.tick});
            } else {
                rows_.back().text += word;
            }
            first = end;
        }
    }
    list_.setDetailColumn(labelWidth / std::max(labelWidth, width_));
    list_.setRows(rows_.size(), [this](std::size_t index) {
        const Line& line = rows_.at(index);
        return ScrollList::Row{.text = line.label,
                               .detail = line.text,
                               .color = line.tick ? haloColor : theme::text,
                               .detailColor = line.color,
                               .isBold = !line.tick};
    });
}

void WhyPanel::refresh() {
    if (!isVisible()) return;
    const auto* sprite = dynamic_cast<const Sprite*>(workshop().selected());
    std::vector<Line> lines = sprite != nullptr ? linesAbout(*sprite) : std::vector<Line>();
    if (lines == lines_ && width_ == list_.size().x) return;
    lines_ = std::move(lines);
    width_ = list_.size().x;
    list_.select({});
    wrap();
}

void WhyPanel::drawSubmorphs(const Canvas& canvas) {
    Panel::drawSubmorphs(canvas);
    if (lines_.empty())
        drawHint(canvas, list_.bounds(),
                 "For an agent, this shows what it is doing and why, and its latest changes of "
                 "mind. Click one of those to go back to its tick.");
}

}  // namespace errant::tools
