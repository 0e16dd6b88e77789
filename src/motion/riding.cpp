#include <errant/behavior/destination.hpp>
#include <errant/core/types.hpp>
#include <errant/motion/riding.hpp>
#include <errant/playground/playground.hpp>

namespace errant {
namespace {

template <class C>
std::unique_ptr<Component> exchangeKept(std::unique_ptr<C>& kept,
                                        std::unique_ptr<Component> replacement) {
    return std::exchange(kept, std::unique_ptr<C>(static_cast<C*>(replacement.release())));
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
        rider.carrier() != nullptr || mount.carrier() != nullptr || riderOf(rider) != nullptr ||
        riderOf(mount) != nullptr)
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

Sprite* Riding::riderOf(const Sprite& mount) {
    for (const Morph* each = mount.firstSubmorph(); each != nullptr; each = each->nextSibling()) {
        if (const auto* riding = each->agency().find<Riding>()) return &riding->sprite();
    }
    return nullptr;
}

std::unique_ptr<Component> Riding::exchange(Sprite& sprite, const std::string& responsibility,
                                            std::unique_ptr<Component> replacement) {
    if (replacement && replacement->responsibility() != responsibility)
        throw Error("a component can only take the place of its like, and not of " +
                    responsibility);
    Agency& agency = sprite.agency();
    if (auto* riding = agency.find<Riding>()) {
        if (responsibility == cppName(typeid(Speed)))
            return exchangeKept(riding->ownSpeed_, std::move(replacement));
        if (responsibility == riding->responsibility())
            return exchangeKept(riding->ownEngine_, std::move(replacement));
    }
    const auto all = agency.components();
    const auto found = std::ranges::find(all, responsibility, &Component::responsibility);
    std::unique_ptr<Component> former = found != all.end() ? agency.takeRivalOf(**found) : nullptr;
    if (replacement) agency.adopt(std::move(replacement));
    return former;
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
