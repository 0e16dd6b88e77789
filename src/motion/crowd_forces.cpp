#include "motion/crowd_forces.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace errant::crowd {
namespace {

float P(const char* n, float d) { return getenv(n) ? atof(getenv(n)) : d; }
const float oppb = P("oppb", 0.3), imp0 = P("imp0", 0), skin = P("skin", 1), lead = P("lead", 0);
// Two begin to make way at this many times the distance at which they touch.
const float notice = P("notice", 2.2);
// The share of an overlap that one tick undoes.
const float stiffness = P("stiffness", 0.35);
// One stands still rather than overlap whoever is ahead of it by this share of their distance.
const float queueOverlap = P("queueOverlap", 0.1);
// By this share, the most impatient may pass through those who come the other way.
const float squeeze = P("squeeze", 0.6);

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

void meet(const Walker& a, const Walker& b, float dx, float dy, Force& onA, Force& onB) {
    if (dx * dx + dy * dy < 1e-12F) dx = 1e-3F;
    const float distance = std::sqrt(dx * dx + dy * dy);
    float touch = a.radius + b.radius;
    makeWay(a, b, dx, dy, std::min(1.0F, (notice * touch - distance) / ((notice - 1) * touch)), onA,
            onB);

    const bool areOpposed = a.wishX * b.wishX + a.wishY * b.wishY < 0;
    if (areOpposed)
        touch *=
            1 - squeeze * std::max(0.0F, std::max(a.impatience, b.impatience) - imp0) / (1 - imp0);
    const float overlap = touch * skin - distance +
                          lead * ((a.wishX - b.wishX) * dx + (a.wishY - b.wishY) * dy) / distance;
    if (overlap <= 0) return;
    const float nx = dx / distance;
    const float ny = dy / distance;

    // The larger, and one that is going somewhere, give less ground.
    const bool aMoves = a.wishX != 0 || a.wishY != 0;
    const bool bMoves = b.wishX != 0 || b.wishY != 0;
    const float massA = a.radius * a.radius * (aMoves ? 3.0F : 1.0F);
    const float massB = b.radius * b.radius * (bMoves ? 3.0F : 1.0F);
    const float parting = overlap * stiffness / (massA + massB);
    onA.pushX -= nx * parting * massB;
    onA.pushY -= ny * parting * massB;
    onB.pushX += nx * parting * massA;
    onB.pushY += ny * parting * massA;

    // Only the one behind holds back, so no two wait for each other, and no queue crushes its head.
    const float beforeA = aheadness(a, nx, ny);
    const float beforeB = aheadness(b, -nx, -ny);
    const bool aIsBehind = beforeA > beforeB;
    const float braking = std::max(beforeA, beforeB) * overlap / (queueOverlap * touch) *
                          (aMoves && bMoves && !areOpposed ? 1.0F : oppb);
    float& pace = aIsBehind ? onA.pace : onB.pace;
    pace = std::clamp(1 - braking, 0.0F, pace);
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
    buckets_.resize(walkers.size());
    for (std::size_t i = 0; i < walkers.size(); ++i) {
        buckets_[i] = static_cast<std::uint32_t>(
            bucketAt(cellOf(walkers[i].place.x), cellOf(walkers[i].place.y)));
        ++starts_[buckets_[i]];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    order_.resize(walkers.size());
    sorted_.resize(walkers.size());
    for (std::size_t i = walkers.size(); i-- > 0;) {
        const std::uint32_t at = --starts_[buckets_[i]];
        order_[at] = static_cast<std::uint32_t>(i);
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

std::span<const Force> ForceField::solve(std::span<const Walker> walkers) {
    if (walkers.empty()) return {};
    sortIntoCells(walkers);
    sortedForces_.assign(walkers.size(), {});
    for (std::size_t i = 0; i < sorted_.size(); ++i) meetNeighbours(i);
    forces_.resize(walkers.size());
    for (std::size_t i = 0; i < sorted_.size(); ++i) forces_[order_[i]] = sortedForces_[i];
    return forces_;
}

}  // namespace errant::crowd
