#pragma once

#include <errant/errant.hpp>

/// How the things of the meadow look. Those that take a `Random` differ each time.
namespace looks {

inline errant::ConvexPolygon disc(double radius, int sides = 10) {
    return errant::ConvexPolygon::regular(sides, radius);
}
/// A roundish outline with uneven sides.
errant::ConvexPolygon blob(errant::Random& random, double radius, int sides = 10);

errant::Look oak(errant::Random& random, errant::Color leaves);
errant::Look pine(errant::Random& random);
errant::Look bush(errant::Random& random);
errant::Look rock(errant::Random& random, const errant::ConvexPolygon& base);
/// A wall along x whose parts have crumbled to these heights.
errant::Look ruinedWall(double length, std::span<const double> heights);
errant::Look pillar(double height);
errant::Look campfire();
errant::Look toadstoolHouse(errant::Color cap);
errant::Look larder();
errant::Look mushroom();

errant::Look hero();
errant::Look gnome(errant::Color coat);
errant::Look bird();
errant::Look rabbit(errant::Color fur);
errant::Look firefly();

}  // namespace looks
