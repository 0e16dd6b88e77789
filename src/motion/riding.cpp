#include <errant/behavior/destination.hpp>
#include <errant/motion/riding.hpp>
#include <errant/playground/playground.hpp>

namespace errant {
namespace {

bool isRidden(const Sprite& sprite) {
    return std::ranges::any_of(sprite.submorphs(), [](const Morph* each) {
        return each->agency().find<Riding>() != nullptr;
    });
}

// Where the rider could stand, on the mount's side of any wall: first at its flanks.
std::optional<Vec2> spotBeside(const Sprite& mount, const Sprite& rider) {
    const double radius = rider.outerRadius();
    const double apart = mount.outerRadius() + radius + 0.05;
    const double ground = mount.heightRange().bottom;
    const HeightRange standing{ground, ground + rider.height() * rider.placement().scale()};
    const Space& space = mount.playground().space();
    const auto isInTheWay = [&](const Sprite& other) {
        return other.isSolid() && !other.isWithin(mount) && other.heightRange().overlaps(standing);
    };
    for (const double degrees : {-90, 90, -135, 135, -45, 45, 180, 0}) {
        const Vec2 spot =
            mount.place() +
            mount.placement().axis.normalized().rotated(Angle::degrees(degrees)) * apart;
        if (space.nearest(spot, radius, isInTheWay) == nullptr &&
            !space.castRay(mount.place(), spot, isInTheWay))
            return spot;
    }
    return std::nullopt;
}

}  // namespace

void Riding::mount(Sprite& rider, Sprite& mount) {
    if (&rider == &mount || &rider.playground() != &mount.playground() ||
        rider.carrier() != nullptr || mount.carrier() != nullptr || isRidden(rider) ||
        isRidden(mount))
        throw Error(
            "a rider and a mount must be two sprites of one playground, and neither carried nor "
            "ridden");
    auto riding = create<Riding>();
    riding->mount_ = mount;
    riding->ownEngine_ = rider.agency().take<CollisionEngine>();
    riding->ownSpeed_ = rider.agency().take<Speed>();
    rider.agency().adopt(std::move(riding));
    rider.agency().delegate<Speed>(mount.agency());
    mount.adopt(rider);
    rider.setPose({}, {});
    rider.setElevation(mount.height());
    interrupt<BearingRider>(mount, rider);
}

bool Riding::dismount(Sprite& rider) {
    auto* riding = rider.agency().find<Riding>();
    if (riding == nullptr) return false;
    if (const Sprite* mount = mountOf(rider)) {
        const std::optional<Vec2> spot = spotBeside(*mount, rider);
        if (!spot) return false;
        rider.playground().adopt(rider);
        rider.setPlace(*spot);
        rider.setElevation(mount->heightRange().bottom);
    }
    const Deferral deferral;
    rider.agency().remove<Speed>();
    rider.agency().remove<Riding>();
    if (riding->ownSpeed_) rider.agency().adopt(std::move(riding->ownSpeed_));
    if (riding->ownEngine_) rider.agency().adopt(std::move(riding->ownEngine_));
    return true;
}

Sprite* Riding::mountOf(const Sprite& rider) {
    const auto* riding = rider.agency().find<Riding>();
    return riding != nullptr ? riding->movedInstead() : nullptr;
}

Sprite* Riding::movedInstead() const {
    return sprite().owner() == mount_.get() ? mount_.get() : nullptr;
}

// One that was taken off by other means walks, until it is told to dismount.
MoveResult Riding::resolve(const Sprite& mover, Vec2 offset) {
    Sprite* mount = movedInstead();
    return mount != nullptr ? CollisionEngine::of(*mount).resolve(*mount, offset)
                            : Sliding().resolve(mover, offset);
}

void Riding::describe(Fields& fields) {
    if (fields.inContent()) throw Error("only Riding::mount can start it");
    fields("mount", mount_);
    fields("ownEngine", ownEngine_);
    fields("ownSpeed", ownSpeed_);
}

std::string BearingRider::doing() const { return "bearing " + inWords(rider_); }

void BearingRider::step(Seconds /*dt*/) {
    if (!rider_ || Riding::mountOf(*rider_) != &sprite()) succeed();
}

void BearingRider::describe(Fields& fields) {
    Activity::describe(fields);
    fields.internal("rider", rider_);
}

}  // namespace errant
