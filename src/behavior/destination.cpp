#include <errant/behavior/destination.hpp>

#include <fmt/core.h>

namespace errant {

Destination::Destination(const ConvexPolygon& area)
    : area_(std::make_shared<const ConvexPolygon>(area)) {}

double Destination::distanceFrom(const Sprite& traveller) const {
    if (sprite_) return shapeDistance(traveller.placedShape(), sprite_->placedShape());
    if (area_)
        return area_->contains(traveller.place()) ? 0
                                                  : shapeDistance({*area_, {}}, traveller.place());
    const std::optional<Vec2> place = point();
    return place ? traveller.place().distanceTo(*place) : std::numeric_limits<double>::infinity();
}

std::vector<Vec2> Destination::outline() const {
    if (area_) return {area_->vertices().begin(), area_->vertices().end()};
    return sprite_ ? sprite_->placedShape().corners() : std::vector<Vec2>();
}

Vec2 Destination::middleOfArea() const {
    Vec2 sum;
    for (const Vec2 vertex : area_->vertices()) sum += vertex;
    return sum / static_cast<double>(area_->vertices().size());
}

std::string Destination::inWords() const {
    const std::optional<Vec2> place = area_ ? point() : point_;
    return place ? fmt::format("({:.0f}, {:.0f})", std::round(place->x) + 0.0,
                               std::round(place->y) + 0.0)
                 : errant::inWords(sprite_);
}

void Destination::describe(Fields& fields) {
    fields("point", point_);
    fields("sprite", sprite_);
    if (std::optional area = area_ ? std::optional(*area_) : std::nullopt;
        (fields.listsAll() || area) && fields("area", area))
        area_ = area ? std::make_shared<const ConvexPolygon>(*area) : nullptr;
}

std::string inWords(const Handle<Sprite>& sprite) {
    if (sprite.isGone()) return "something that is gone";
    const std::string& name = sprite ? sprite->name() : Absentee::of(sprite)->name();
    if (name.empty()) return "something";
    return name.front() >= 'a' && name.front() <= 'z' ? "the " + name : name;
}

}  // namespace errant
