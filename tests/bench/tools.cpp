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
    [[nodiscard]] Seconds worstTick() const { return worstTick_; }

    Side ticking(int ticks, bool draws = false) {
        return {[this, ticks, draws] {
            for (int i = 0; i < ticks; ++i) {
                const auto began = std::chrono::steady_clock::now();
                world_.tick();
                if (draws) world_.draw(list_);
                worstTick_ =
                    std::max<Seconds>(worstTick_, std::chrono::steady_clock::now() - began);
            }
        }};
    }

private:
    TypeRegistry types_ = standardTypes();
    World world_;
    Handle<Tools> tools_;
    DisplayList list_;
    Seconds worstTick_{};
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
        const int ticks = isHorde ? 30 : 3000;
        TooledGame tooled(isHorde, true);
        TooledGame bare(isHorde, false);
        // Medians would leave out the snapshots, so their share is added.
        Result closed = compare({.name = name + ", closed",
                                 .peer = "left out",
                                 .goal = 0.98,
                                 .unit = "tick",
                                 .units = 1.0 * ticks},
                                30, tooled.ticking(ticks), bare.ticking(ticks));
        closed.oursNs *= 1 + tooled.tools().history().options().share;
        const Seconds worst = tooled.worstTick();

        Playground& playground = tooled.tools().playground();
        tooled.tools().open();
        tooled.tools().select(playground.space().nearest(
            {}, 1000, [](const Sprite& each) { return each.agency().find<Mission>() != nullptr; }));
        Result open = compare({.name = name + ", inspecting",
                               .peer = "left out",
                               .goal = isHorde ? 0.9 : 0,
                               .unit = "frame",
                               .units = 10},
                              10, tooled.ticking(10, true), bare.ticking(10, true));
        closed.check =
            fmt::format("worst tick {:.1f} ms, against {:.1f}; {}", worst.count() * 1000,
                        bare.worstTick().count() * 1000, seekInWords(tooled.tools().history()));
        report(closed);
        if (isHorde) report(open);
    }
}
