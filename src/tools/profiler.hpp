#pragma once

#include "tools/parts.hpp"

#include <errant/widgets/scroll_list.hpp>

#include <chrono>

namespace errant::tools {

/// The cost of a tick by the class of what steps in it, and the time from frame to frame. It
/// measures only while it shows.
class Profiler final : public ToolPanel {
public:
    explicit Profiler(Workshop& workshop);
    ~Profiler() override;

    void stop();
    void refresh() override;
    void layOut() override;
    void drawOn(Canvas& canvas) const override;

private:
    class Meter;
    using Clock = std::chrono::steady_clock;

    void report();

    ScrollList& list_;
    std::unique_ptr<Meter> meter_;
    std::vector<ScrollList::Row> rows_;
    Seconds tickTime_{};
    /// The latest is last.
    mutable std::deque<Seconds> frames_;
    mutable std::optional<Clock::time_point> drawnAt_;
};

}  // namespace errant::tools
