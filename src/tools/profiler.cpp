#include "tools/profiler.hpp"

#include "agency/step_meter.hpp"

#include <errant/core/types.hpp>
#include <errant/playground/tick_observer.hpp>

#include <fmt/core.h>

namespace errant::tools {
namespace {

constexpr std::size_t framesShown = 120;
constexpr double graphHeight = 44;

double inMilliseconds(Seconds time) { return time.count() * 1000; }

std::string inFittingUnit(Seconds time) {
    return time >= 1ms ? fmt::format("{:.2f} ms", inMilliseconds(time))
                       : fmt::format("{:.1f} µs", inMilliseconds(time) * 1000);
}

}  // namespace

// Reading the clock at each step would slow the tick that it measures. So most ticks are timed only
// as a whole, and the others tell how that time is shared.
class Profiler::Meter final : public TickObserver, public detail::StepMeter {
public:
    static constexpr Tick sampledOneIn = 7;

    struct Share {
        Seconds time{};
        std::size_t steps = 0;
    };

    explicit Meter(Playground& playground) : TickObserver(playground), measured(playground) {
        constexpr int tries = 256;
        const Clock::time_point first = Clock::now();
        for (int i = 1; i < tries; ++i) static_cast<void>(Clock::now());
        clockCost_ = Seconds(Clock::now() - first) / tries;
    }

    void stepBegins() override { begun_.push_back(Clock::now()); }
    void stepEnded(const Described& stepper) override {
        const Seconds time = Clock::now() - begun_.back();
        begun_.pop_back();
        Share& share = shares[&typeid(stepper)];
        share.time += std::max(Seconds(), time - clockCost_);
        ++share.steps;
    }

    Handle<Playground> measured;
    std::unordered_map<const std::type_info*, Share> shares;
    int sampledTicks = 0;
    int plainTicks = 0;
    Seconds plainTime{};

private:
    void tickBegins(Commands& /*commands*/) override {
        if (playground().now() % sampledOneIn == 0) running = this;
        begun_.clear();
        tickBegan_ = Clock::now();
    }
    void tickEnded() override {
        if (std::exchange(running, nullptr) == this) {
            ++sampledTicks;
        } else {
            plainTime += Clock::now() - tickBegan_;
            ++plainTicks;
        }
    }

    std::vector<Clock::time_point> begun_;
    Clock::time_point tickBegan_;
    Seconds clockCost_{};
};

Profiler::Profiler(Workshop& workshop)
    : ToolPanel(workshop, "Profiler"), list_(add<ScrollList>()) {}

Profiler::~Profiler() = default;

void Profiler::stop() {
    meter_.reset();
    drawnAt_.reset();
}

void Profiler::report() {
    tickTime_ = meter_->plainTime / std::max(1, meter_->plainTicks);
    std::vector<std::tuple<Seconds, std::string, std::size_t>> costs;
    Seconds all{};
    for (const auto& [type, share] : meter_->shares) {
        const TypeDefinition* definition = workshop().types().find(*type);
        costs.emplace_back(
            share.time / meter_->sampledTicks,
            Workshop::shortName(definition != nullptr ? definition->name : cppName(*type)),
            share.steps / static_cast<std::size_t>(meter_->sampledTicks));
        all += share.time / meter_->sampledTicks;
    }
    if (all < tickTime_) costs.emplace_back(tickTime_ - all, "The loop, alarms, commands", 0);
    std::ranges::sort(costs, std::greater<>());
    const Seconds whole = std::max({all, tickTime_, Seconds(1e-9)});
    rows_.clear();
    for (const auto& [time, name, steps] : costs) {
        rows_.push_back({.text = steps > 1 ? fmt::format("{}  ×{}", name, steps) : name,
                         .detail = inFittingUnit(tickTime_ * (time / whole)),
                         .bar = time / whole});
    }
    list_.setRows(rows_.size(), [this](std::size_t index) { return rows_.at(index); });
}

void Profiler::refresh() {
    if (!isVisible()) return stop();
    Playground& playground = workshop().playground();
    if (meter_ && meter_->measured.get() == &playground && meter_->sampledTicks < 6) return;
    if (meter_ && meter_->sampledTicks > 0) report();
    meter_ = std::make_unique<Meter>(playground);
}

void Profiler::layOut() { fit(list_, {body().min + Vec2{0, graphHeight + 28}, body().max}); }

void Profiler::drawOn(Canvas& canvas) const {
    Panel::drawOn(canvas);
    const Clock::time_point now = Clock::now();
    if (drawnAt_) frames_.emplace_back(now - *drawnAt_);
    drawnAt_ = now;
    if (frames_.size() > framesShown) frames_.pop_front();

    // The line is at a sixtieth of a second, halfway up.
    const Rect graph = Rect::sized(body().min + Vec2{0, 22}, {body().size().x, graphHeight});
    const double width = graph.size().x / framesShown;
    canvas.fill(graph, theme::well, 3);
    Seconds sum{};
    Seconds worst{};
    for (double x = graph.min.x; const Seconds frame : frames_) {
        const double share = std::min(1.0, frame / tickLength / 2);
        canvas.fill(Rect{{x, graph.max.y - share * graphHeight}, {x + width * 0.8, graph.max.y}},
                    share > 0.6 ? theme::refusal : Color::hex(0x7fcf8a));
        x += width;
        sum += frame;
        worst = std::max(worst, frame);
    }
    canvas.line({graph.min.x, graph.center().y}, {graph.max.x, graph.center().y}, 1,
                theme::dimText.withAlpha(0.5));
    canvas.clipped(body()).text(
        body().min,
        fmt::format(
            "Tick {}   ·   frame {:.1f} ms, at worst {:.0f}", inFittingUnit(tickTime_),
            inMilliseconds(sum) / static_cast<double>(std::max<std::size_t>(1, frames_.size())),
            inMilliseconds(worst)),
        {.size = toolTextSize});
}

}  // namespace errant::tools
