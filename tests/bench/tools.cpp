// The games of `horde` and the cellar, with the live tools closed and open, beside the same games
// with the tools left out.

#include "bench.hpp"
#include "horde/orders.hpp"

#include <errant/graphics/display_list.hpp>
#include <errant/tools.hpp>

#include <fmt/core.h>

#include <chrono>

using namespace errant;
using namespace bench;

namespace {

class TooledGame {
public:
    TooledGame(bool isHorde, bool hasTools) {
        types_.define<March>("March");
        types_.define<General>("General");
        std::vector<ContentFolder> folders{{ERRANT_SOURCE_DIR "/assets/cellar", false}};
        if (isHorde)
            folders = {{ERRANT_SOURCE_DIR "/assets/meadow", false},
                       {ERRANT_SOURCE_DIR "/assets/horde", false}};
        const auto content = Content::load(folders, types_);
        auto& playground = world_.add<Playground>(1);
        playground.setTypes(types_);
        playground.setContent(content);
        playground.setKeepsDiaries(hasTools);
        playground.agency().install<Cartographer>();
        isHorde ? setUpBattle(playground) : content->start(playground);
        if (hasTools) tools_ = world_.add<Tools>(world_, playground);
    }

    [[nodiscard]] Tools& tools() const { return *tools_; }
    [[nodiscard]] Seconds worstTurn() const { return worstTurn_; }
    void noteTurn(Seconds time) { worstTurn_ = std::max(worstTurn_, time); }

    void run(int ticks, bool draws) {
        for (int i = 0; i < ticks; ++i) {
            world_.tick();
            if (draws) world_.draw(list_);
        }
    }

private:
    TypeRegistry types_ = standardTypes();
    World world_;
    Handle<Tools> tools_;
    DisplayList list_;
    Seconds worstTurn_{};
};

std::string seekInWords(History& history) {
    const double mebibytes = static_cast<double>(history.bytes()) / (1U << 20U);
    const auto began = std::chrono::steady_clock::now();
    const auto rewound = history.rewindTo(history.lastTick() - 1);
    return fmt::format("{:.0f} s kept in {:.2f} MiB; one tick back takes {:.0f} ms",
                       toSeconds(history.lastTick() - history.firstTick()).count(), mebibytes,
                       Seconds(std::chrono::steady_clock::now() - began).count() * 1000);
}

}  // namespace

void bench::tools(const Report& report) {
    for (const bool isHorde : {false, true}) {
        const std::string name = isHorde ? "horde" : "cellar";
        const int ticks = isHorde ? 1 : 1000;
        const int turns = isHorde ? 2400 : 8000;
        TooledGame tooled(isHorde, true);
        TooledGame bare(isHorde, false);
        // The two play the same ticks, in short turns. Totals, unlike medians, count the snapshots.
        std::array<Seconds, 2> totals{};
        for (int turn = 0; turn < turns; ++turn) {
            for (const int side : {turn % 2, 1 - turn % 2}) {
                const auto began = std::chrono::steady_clock::now();
                (side == 0 ? tooled : bare).run(ticks, false);
                const Seconds time = std::chrono::steady_clock::now() - began;
                totals.at(static_cast<std::size_t>(side)) += time;
                (side == 0 ? tooled : bare).noteTurn(time);
            }
        }
        Result closed{.name = name + ", closed",
                      .peer = "left out",
                      .goal = 0.98,
                      .unit = "tick",
                      .units = 1.0 * ticks * turns,
                      .oursNs = totals[0].count() * 1e9 / ticks / turns,
                      .peerNs = totals[1].count() * 1e9 / ticks / turns,
                      .check = fmt::format("{:+.1f}%; worst turn {:.0f} ms, against {:.0f}; ",
                                           100 * (totals[0] / totals[1] - 1),
                                           tooled.worstTurn().count() * 1000,
                                           bare.worstTurn().count() * 1000)};
        if (isHorde) {
            Tools& tools = tooled.tools();
            tools.open();
            tools.select(tools.playground().space().nearest({}, 1000, [](const Sprite& each) {
                return each.agency().find<Mission>() != nullptr;
            }));
            report(compare({.name = "horde, inspecting",
                            .peer = "left out",
                            .goal = 0.9,
                            .unit = "frame",
                            .units = 10},
                           10, {[&] { tooled.run(10, true); }}, {[&] { bare.run(10, true); }}));
        }
        closed.check += seekInWords(tooled.tools().history());
        report(closed);
    }
}
