#include <errant/behavior/destination.hpp>

#include <fmt/core.h>

namespace errant {

double Destination::distanceFrom(const Sprite& traveller) const {
    if (sprite_) return shapeDistance(traveller.placedShape(), sprite_->placedShape());
    return point_ ? traveller.place().distanceTo(*point_) : std::numeric_limits<double>::infinity();
}

std::string Destination::inWords() const {
    return point_ ? fmt::format("({:.0f}, {:.0f})", std::round(point_->x) + 0.0,
                                std::round(point_->y) + 0.0)
                  : errant::inWords(sprite_);
}

void Destination::describe(Fields& fields) {
    fields("point", point_);
    fields("sprite", sprite_);
}

std::string inWords(const Handle<Sprite>& sprite) {
    if (!sprite) return "something that is gone";
    const std::string& name = sprite->name();
    if (name.empty()) return "something";
    return name.front() >= 'a' && name.front() <= 'z' ? "the " + name : name;
}

}  // namespace errant
