#include <errant/regions/minimap.hpp>
#include <errant/regions/region_map.hpp>
#include <errant/widgets/theme.hpp>

namespace errant {

Minimap::Minimap(Playground& playground, const Options& options) : playground_(playground) {
    setSize(options.size);
    setSpan(options.span);
}

void Minimap::setSpan(double metres) {
    span_ = FieldRange{.least = 1, .most = 1e6}.check(metres, "the span of a minimap");
}

void Minimap::drawOn(Canvas& canvas) const {
    constexpr double frame = 5;
    canvas.fill(localBounds(), theme::panel, 8);
    if (!playground_) return;
    const Sprite* hero = playground_->hero();
    const Vec2 middle = hero != nullptr ? hero->place() : playground_->camera().center();
    const RegionMap* map = RegionMap::at(*playground_, middle);
    const double span = map != nullptr ? std::min(span_, map->whole().size()) : span_;
    const Canvas chart = canvas.clipped(localBounds().grown(-frame))
                             .at(size() / 2)
                             .scaled(size().x / span)
                             .at(-middle);
    if (map != nullptr) map->drawChart(chart);
    drawOver(chart);
}

void Minimap::drawOver(const Canvas& chart) const {
    static const ConvexPolygon arrow{{7, 0}, {-4, 4.5}, {-4, -4.5}};
    const double metresToAPoint = 1 / chart.pixelsPerUnit();
    for (const Sprite* member : Retinue::membersIn(playground())) {
        const Canvas marker = chart.at(member->place())
                                  .turned(member->placement().axis.angle())
                                  .scaled(metresToAPoint);
        marker.fillSoft(arrow, theme::panel, 2.5);
        marker.fill(arrow, member == playground().hero() ? theme::accent : theme::text);
    }
}

}  // namespace errant
