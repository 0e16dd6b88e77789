#include "motion/crowd_forces.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace errant::crowd {
namespace {

// Two begin to make way at this many times the distance at which they touch, and to push at this.
constexpr float notice = 2.2F;
constexpr float elbowRoom = 1.1F;
// The share of an overlap that one tick undoes.
constexpr float stiffness = 0.6F;
// One stands still rather than overlap whoever is ahead of it by this share of their distance.
constexpr float queueOverlap = 0.1F;
// Two who come opposite ways are at a standoff from this impatience on. From the next they begin to
// squeeze past, and at the last may pass through each other by this share.
constexpr float standoffFrom = 0.05F;
constexpr float squeezeFrom = 0.5F;
constexpr float squeeze = 0.5F;

void makeWay(const Walker& a, const Walker& b, float dx, float dy, float nearness, Force& onA,
             Force& onB) {
    const float vx = a.wishX - b.wishX;
    const float vy = a.wishY - b.wishY;
    const float fastest =
        std::max(a.wishX * a.wishX + a.wishY * a.wishY, b.wishX * b.wishX + b.wishY * b.wishY);
    const float closing = vx * dx + vy * dy;
    const float speedSquared = vx * vx + vy * vy;
    if (closing <= 0 || speedSquared < 0.05F * fastest) return;
    const float inverse = 1 / std::sqrt(speedSquared);
    const float touch = a.radius + b.radius;
    const float miss = (vx * dy - vy * dx) * inverse;
    if (std::abs(miss) > 1.2F * touch) return;
    // All lean to the same hand when they meet squarely, and so lanes form.
    const float side = miss > -0.25F * touch ? 1 : -1;
    const float strength = side * nearness * std::min(1.0F, std::sqrt(speedSquared / fastest)) *
                           (1.2F - std::abs(miss) / touch) * inverse;
    onA.swerveX += vy * strength;
    onA.swerveY -= vx * strength;
    onB.swerveX -= vy * strength;
    onB.swerveY += vx * strength;
}

// From -1 to 1: how squarely the other is ahead of this one.
float aheadness(const Walker& walker, float nx, float ny) {
    const float length = std::sqrt(walker.wishX * walker.wishX + walker.wishY * walker.wishY);
    return length > 0 ? (walker.wishX * nx + walker.wishY * ny) / length : 0;
}

// The larger, and one that is going somewhere, give less ground.
float massOf(const Walker& walker) {
    return walker.radius * walker.radius * (walker.moves() ? 3.0F : 1.0F);
}

void brake(Force& force, float share) { force.pace = std::clamp(1 - share, 0.0F, force.pace); }

void meet(const Walker& a, const Walker& b, float dx, float dy, Force& onA, Force& onB) {
    if (dx * dx + dy * dy < 1e-12F) dx = 1e-3F;
    const float distance = std::sqrt(dx * dx + dy * dy);
    float touch = a.radius + b.radius;
    makeWay(a, b, dx, dy, std::min(1.0F, (notice * touch - distance) / ((notice - 1) * touch)), onA,
            onB);

    const bool areOpposed = a.wishX * b.wishX + a.wishY * b.wishY < 0;
    const float impatience = areOpposed ? std::max(a.impatience, b.impatience) : 0;
    touch *= 1 - squeeze * std::max(0.0F, impatience - squeezeFrom) / (1 - squeezeFrom);
    const float nx = dx / distance;
    const float ny = dy / distance;
    const float vx = a.wishX - b.wishX;
    const float vy = a.wishY - b.wishY;
    // As it will be half a tick on.
    const float overlap = touch * elbowRoom - distance + (vx * nx + vy * ny) / 2;
    if (overlap <= 0) return;

    const float beforeA = aheadness(a, nx, ny) * overlap / (queueOverlap * touch);
    const float beforeB = aheadness(b, -nx, -ny) * overlap / (queueOverlap * touch);
    float massA = massOf(a);
    float massB = massOf(b);
    if (impatience > standoffFrom) {
        // Right of way goes by the compass, so that all of one stream agree on it.
        const bool aHasWay = vx + 0.3F * vy > 0;
        (aHasWay ? massA : massB) *= 10;
        brake(onA, aHasWay ? beforeA / 5 : beforeA);
        brake(onB, aHasWay ? beforeB : beforeB / 5);
    } else {
        // Only the one behind holds back, so no two wait for each other, and no queue crushes its
        // head.
        const bool isQueue = a.moves() && b.moves() && !areOpposed;
        brake(beforeA > beforeB ? onA : onB, std::max(beforeA, beforeB) * (isQueue ? 1 : 0.3F));
    }
    const float parting = overlap * stiffness / (massA + massB);
    onA.pushX -= nx * parting * massB;
    onA.pushY -= ny * parting * massB;
    onB.pushX += nx * parting * massA;
    onB.pushY += ny * parting * massA;
}

}  // namespace

std::int64_t ForceField::cellOf(double coordinate) const {
    return static_cast<std::int64_t>(std::floor(coordinate * cellsPerMetre_));
}

std::size_t ForceField::bucketAt(std::int64_t column, std::int64_t row) const {
    return (static_cast<std::size_t>(row) * stride_ + static_cast<std::size_t>(column)) & mask_;
}

void ForceField::sortIntoCells(std::span<const Walker> walkers) {
    double radii = 0;
    for (const Walker& walker : walkers) radii += double{walker.radius};
    cellsPerMetre_ =
        1 / std::max(0.01, 2 * double{notice} * radii / static_cast<double>(walkers.size()));
    const std::size_t size = std::bit_ceil(std::max<std::size_t>(256, 2 * walkers.size()));
    mask_ = size - 1;
    stride_ = static_cast<std::size_t>(std::sqrt(static_cast<double>(size))) | 1U;

    starts_.assign(size + 1, 0);
    places_.resize(walkers.size());
    for (std::size_t i = 0; i < walkers.size(); ++i) {
        places_[i] = static_cast<std::uint32_t>(
            bucketAt(cellOf(walkers[i].place.x), cellOf(walkers[i].place.y)));
        ++starts_[places_[i]];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(walkers.size());
    for (std::size_t i = walkers.size(); i-- > 0;) {
        const std::uint32_t at = --starts_[places_[i]];
        places_[i] = at;
        sorted_[at] = walkers[i];
    }
}

// Each pair is met once: by the larger, or of equals the earlier.
void ForceField::meetRun(std::size_t index, std::size_t begin, std::size_t end) {
    const Walker& own = sorted_[index];
    for (std::size_t i = begin; i < end; ++i) {
        const Walker& other = sorted_[i];
        const auto dx = static_cast<float>(other.place.x - own.place.x);
        const auto dy = static_cast<float>(other.place.y - own.place.y);
        const float reach = notice * (own.radius + other.radius);
        // Without short cuts, as each would be a branch that is hard to predict.
        const int isOurs =
            int{other.radius < own.radius} | (int{other.radius == own.radius} & int{i > index});
        if ((int{dx * dx + dy * dy < reach * reach} & isOurs) != 0 && own.bottom < other.top &&
            other.bottom < own.top)
            meet(own, other, dx, dy, sortedForces_[index], sortedForces_[i]);
    }
}

void ForceField::meetNeighbours(std::size_t index) {
    const Vec2 place = sorted_[index].place;
    const double reach = 2 * double{notice * sorted_[index].radius};
    const std::int64_t left = cellOf(place.x - reach);
    const std::int64_t top = cellOf(place.y - reach);
    const std::int64_t bottom = cellOf(place.y + reach);
    const auto across = static_cast<std::size_t>(cellOf(place.x + reach) - left + 1);
    if (across + 3 >= stride_) return meetRun(index, 0, sorted_.size());
    for (std::int64_t row = top; row <= bottom; ++row) {
        const std::size_t first = bucketAt(left, row);
        meetRun(index, starts_[first], starts_[std::min(first + across, mask_ + 1)]);
        if (first + across > mask_ + 1) meetRun(index, 0, starts_[(first + across) & mask_]);
    }
}

void ForceField::solve(std::span<const Walker> walkers) {
    if (walkers.empty()) return;
    sortIntoCells(walkers);
    sortedForces_.assign(walkers.size(), {});
    for (std::size_t i = 0; i < sorted_.size(); ++i) meetNeighbours(i);
}

}  // namespace errant::crowd
