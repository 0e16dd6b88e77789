#include "tools/palette.hpp"

#include "tools/desk.hpp"
#include "tools/halo.hpp"

#include <errant/content/content.hpp>
#include <errant/regions/biome.hpp>

namespace errant::tools {

class Palette::List final : public ScrollList {
public:
    explicit List(Workshop& workshop) : workshop_(workshop) {}

    [[nodiscard]] const std::string& dragged() const { return dragged_; }

    void handleEvent(const Event& event) override {
        ScrollList::handleEvent(event);
        if (event.kind == EventKind::pointerDown) {
            const std::optional<std::size_t> index = rowUnder(event.position);
            dragged_ = index && areaOf(*index).contains(event.position) ? rowAt(*index).text : "";
        }
        if (event.kind != EventKind::pointerUp) return;
        const std::string id = std::exchange(dragged_, {});
        const Hand& hand = workshop_.world().hand();
        const Desk& desk = workshop_.part<Desk>();
        if (id.empty() || event.strength <= 0 || hand.hovered() == nullptr ||
            (hand.hovered() != &desk && !detail::isKindOf<Halo>(*hand.hovered())))
            return;
        workshop_.attempt([&] {
            const Vec2 place = snapped(desk.placeAt(hand.pointerIn(desk)), event, workshop_);
            workshop_.setBrush({});
            workshop_.select(&workshop_.editor().spawn(id, place));
        });
    }

protected:
    void activated(std::size_t index) override {
        workshop_.setBrush({Brush::Kind::thing, rowAt(index).text});
    }

private:
    Workshop& workshop_;
    std::string dragged_;
};

Palette::Palette(Workshop& workshop)
    : ToolPanel(workshop, "Palette"),
      search_(add<TextField>(160, "Search")),
      list_(add<List>(workshop)) {
    search_.onChange([this](const std::string& /*text*/) { narrow(); });
}

void Palette::narrow() {
    std::vector<std::string> shown;
    std::ranges::copy_if(
        ids_, std::back_inserter(shown),
        [sought = search_.text()](const std::string& id) { return hasWords(id, sought); });
    list_.setItems(std::move(shown));
}

std::string Palette::held() const {
    const Brush& brush = workshop().brush();
    return !list_.dragged().empty() || brush.kind != Brush::Kind::thing ? list_.dragged()
                                                                        : brush.id;
}

void Palette::refresh() {
    const Playground& playground = workshop().playground();
    if (const Content* content = workshop().content();
        content != nullptr && playground.content() != listed_) {
        listed_ = playground.content();
        ids_ = content->things();
        std::vector<std::string> places = content->idsWith(&detail::isKindOf<PlaceComponent>);
        for (std::string& id : content->idsOfClass(&detail::isKindOf<LocalPower>))
            places.push_back(std::move(id));
        std::erase_if(ids_, [&](const std::string& id) {
            return id.contains('#') || std::ranges::count(places, id) > 0;
        });
        narrow();
    }
    if (held() == sampled_) return;
    sampled_ = held();
    showroom_.reset();
    if (sampled_.empty()) return;
    showroom_ = std::make_unique<Showroom>(playground);
    sample_ = showroom_->spawn(sampled_, {});
}

void Palette::layOut() {
    const Rect area = body();
    fit(search_, Rect::sized(area.min, {area.size().x, search_.size().y}));
    fit(list_, {area.min + Vec2{0, toolRowHeight}, area.max});
}

void Palette::drawSubmorphs(const Canvas& canvas) {
    Panel::drawSubmorphs(canvas);
    if (ids_.empty())
        drawHint(canvas, list_.bounds(), "The game's templates would be here, to drag in.");
    const Hand& hand = workshop().world().hand();
    if (!sample_ || hand.hovered() != &workshop().part<Desk>()) return;
    const Playground& playground = workshop().playground();
    const Canvas there =
        canvas.transformed(playground.transformTo(*this)).at(hand.pointerIn(playground));
    sample_->drawAll(there.faded(0.85));
    drawOutline(there.transformed(sample_->transform()), sample_->shape().vertices(), 1.5,
                haloColor);
}

}  // namespace errant::tools
