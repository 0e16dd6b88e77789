#include "tools/timeline.hpp"

#include "tools/prompts.hpp"

#include <errant/core/files.hpp>

#include <fmt/core.h>

#include <filesystem>

namespace errant::tools {
namespace {

std::string clockTime(Tick ticks) {
    const Tick seconds = ticks / ticksPerSecond;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace

Timeline::Timeline(Workshop& workshop)
    : ToolPanel(workshop, "Timeline"),
      slider_(add<Slider>()),
      back_(add<ToolButton>(workshop, "−1", [&workshop] { workshop.stepBack(); })),
      play_(
          add<ToolButton>(workshop, "Pause",
                          [&workshop] { workshop.setPaused(!workshop.playground().isPaused()); })),
      on_(add<ToolButton>(workshop, "+1", [&workshop] { workshop.stepOneTick(); })),
      branch_(add<ToolButton>(workshop, "Play on from here",
                              [&workshop] {
                                  workshop.playOn();
                                  workshop.setPaused(false);
                              })),
      export_(add<ToolButton>(workshop, "Export", [this] { askToExport(); })),
      status_(add<Label>("", TextStyle{.size = toolTextSize, .color = theme::dimText})) {
    setStepping(false);
    slider_.onChange([&workshop](double tick) {
        workshop.attempt([&] { workshop.seek(static_cast<Tick>(std::clamp(tick, 0.0, 1e15))); });
    });
}

void Timeline::askToExport() {
    History& history = workshop().history();
    const Tick from = history.isReplaying() ? workshop().playground().now() : history.firstTick();
    const Tick to = history.lastTick();
    askForFile(workshop(), fmt::format("Export ticks {} to {} as a recording", from, to),
               fmt::format("ticks-{}-{}.rec", from, to),
               [this, &history, from, to](const std::string& path) {
                   if (std::error_code ignored; std::filesystem::exists(path, ignored))
                       throw Error("there is a file of that name, which is kept: choose another");
                   requireWritable(path);
                   // Meanwhile the game has gone on, and the oldest ticks may have gone.
                   exporting_ = history.startExport(path, std::max(from, history.firstTick()),
                                                    std::min(to, history.lastTick()));
                   exportPath_ = path;
                   setStepping(true);
               });
}

void Timeline::step(Seconds /*dt*/) {
    bool isOver = true;
    workshop().attempt([&] {
        if (!exporting_) return;
        isOver = exporting_->advance(tickLength / 2);
        if (isOver) workshop().say("Exported " + exportPath_ + ". Play it with --replay");
    });
    if (!isOver) return;
    exporting_.reset();
    setStepping(false);
}

std::string Timeline::status() const {
    const History& history = workshop().history();
    if (exporting_) return fmt::format("Exporting, {:.0f}%", 100 * exporting_->progress());
    if (history.sought()) return fmt::format("{} ticks to play again", history.ticksToGo());
    return fmt::format("{} kept in {:.1f} MiB", clockTime(history.lastTick() - history.firstTick()),
                       static_cast<double>(history.bytes()) / (1U << 20U));
}

void Timeline::refresh() {
    const History& history = workshop().history();
    const Playground& playground = workshop().playground();
    const Tick now = playground.now();
    slider_.setRange(
        {static_cast<double>(history.firstTick()), static_cast<double>(history.lastTick()), 1});
    if (!slider_.isDragged()) slider_.setValue(static_cast<double>(history.sought().value_or(now)));
    std::string heading = fmt::format("Tick {}", now);
    if (history.isReplaying())
        heading += fmt::format("   ·   {:.1f} s ago", toSeconds(history.lastTick() - now).count());
    if (const std::size_t later = workshop().editor().stepsInFuture(); later > 0)
        heading += later == 1 ? ", before an edit" : fmt::format(", before {} edits", later);
    if (!history.trouble().empty()) heading += "   ·   " + history.trouble();
    setTitle(std::move(heading));
    const char* resume = history.isReplaying() ? "Replay" : "Play";
    play_.label().setText(playground.isPaused() ? resume : "Pause");
    play_.setLit(playground.isPaused());
    branch_.setEnabled(history.isReplaying());
    export_.setEnabled(!exporting_);
    status_.setText(status());
}

void Timeline::layOut() {
    constexpr double playWidth = 68;
    const Rect area = body();
    fit(slider_, Rect::sized(area.min, {area.size().x, slider_.size().y}));
    // The others stay put as the first changes its word.
    const Vec2 first{area.min.x, area.max.y - play_.size().y};
    lineUp({&play_}, first);
    const Vec2 corner = lineUp({&back_, &on_, &branch_, &export_}, first + Vec2{playWidth + 2, 0});
    lineUp({&status_}, corner + Vec2{8, 6});
}

}  // namespace errant::tools
