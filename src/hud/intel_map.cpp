#include "hud/worth_showing.hpp"

#include <errant/graphics/canvas.hpp>
#include <errant/hud/intel_map.hpp>
#include <errant/regions/portal.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/story_goal.hpp>
#include <errant/widgets/theme.hpp>

#include <ranges>

namespace errant {
namespace {

/// Where the hero's quests lead next.
std::vector<Vec2> nextPlacesOf(const Sprite& hero) {
    std::vector<Vec2> places;
    const auto* journal = hero.agency().find<Journal>();
    if (journal == nullptr) return places;
    for (const Errand& errand : journal->errands() | std::views::filter(hud::isOpenErrand)) {
        for (const StoryGoal::Step& step : StoryGoal::stepsOf(*errand.goal, hero)) {
            if (step.place && step.outlook == QuestGoal::Outlook::open)
                places.push_back(*step.place);
        }
    }
    return places;
}

}  // namespace

void IntelMap::drawOver(const Canvas& chart) const {
    static const ConvexPolygon diamond = ConvexPolygon::regular(4, 6);
    const Sprite* hero = playground().hero();
    if (hero == nullptr) return;
    const double metresToAPoint = 1 / chart.pixelsPerUnit();
    // One on another level is marked at the way there, but below ground that is for the hero to
    // find.
    const auto markerAt = [&](Vec2 place, bool keepsToEdge) -> std::optional<Canvas> {
        const Vec2 turning = LevelPortal::wayTowards(playground(), hero->place(), place);
        if (turning != place && LevelPortal::depthAt(playground(), hero->place()) > 0)
            return std::nullopt;
        const Rect inside = chart.visibleArea().grown(-8 * metresToAPoint);
        const Vec2 way = turning - hero->place();
        const double beyond =
            std::max(std::abs(way.x) / inside.size().x, std::abs(way.y) / inside.size().y) * 2;
        return chart.at(keepsToEdge && beyond > 1 ? hero->place() + way / beyond : turning)
            .scaled(metresToAPoint);
    };
    if (const auto* intel = hero->agency().find<Intel>()) {
        for (const Fact& fact : intel->facts()) {
            const std::optional<Canvas> marker = fact.isWhereabouts() && hud::isWorthShowing(fact)
                                                     ? markerAt(*fact.place, false)
                                                     : std::nullopt;
            if (!marker) continue;
            marker->circle({}, 4.5, theme::panel);
            marker->circle({}, 3, theme::text);
        }
    }
    for (const Vec2 place : nextPlacesOf(*hero)) {
        if (const std::optional<Canvas> marker = markerAt(place, true)) {
            marker->fillSoft(diamond, theme::panel, 2.5);
            marker->fill(diamond, theme::accent);
        }
    }
    Minimap::drawOver(chart);
}

}  // namespace errant
