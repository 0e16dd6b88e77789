#include <errant/combat/chronicle.hpp>
#include <errant/combat/items.hpp>
#include <errant/motion/responses.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

bool Keepsake::isIn(const Sprite& item) {
    const auto isKeepsake = [](const Sprite& each) {
        return each.agency().find<Keepsake>() != nullptr;
    };
    const auto* inner = item.agency().find<Inventory>();
    return isKeepsake(item) || (inner != nullptr && inner->findIf(isKeepsake) != nullptr);
}

void Consumable::useBy(Sprite& user) {
    const Deferral deferral;
    Sprite& item = sprite();
    Chronicle::tell(playground(), {"{subject} {use|uses} {object}.", &user, &item});
    playground().cue({"use", &user, &item});
    if (--uses_ <= 0) item.remove();
    effects_.apply(
        {user.playground(), &user, &user, user.place(), user.placement().axis.normalized()});
}

void Consumable::describe(Fields& fields) {
    fields("effects", effects_);
    if (fields("uses", uses_, {.least = 1})) uses_ = std::max(1, uses_);
}

void LockKey::describe(Fields& fields) {
    fields("opens", opens_);
    fields("usedUp", isUsedUp_);
}

Sprite* Lock::keyOf(const Sprite& actor) const {
    const auto* inventory = actor.agency().find<Inventory>();
    if (inventory == nullptr) return nullptr;
    return inventory->findIf([&](const Sprite& item) {
        const auto* key = item.agency().find<LockKey>();
        return key != nullptr && key->opens_ == name_;
    });
}

bool Lock::tryKeyOf(Sprite& actor) {
    const Deferral deferral;
    Sprite* key = keyOf(actor);
    if (key == nullptr) {
        Chronicle::tell(playground(),
                        {"{subject} {need|needs} a key for {object}.", &actor, &sprite()});
        return false;
    }
    Chronicle::tell(
        playground(),
        {"{subject} {unlock|unlocks} {object}.", &actor, &sprite(), 0, {}, News::Tone::notable});
    playground().cue({"unlock", &sprite(), key});
    if (key->agency().get<LockKey>().isUsedUp_) key->remove();
    agency().remove<Lock>();
    if (auto* door = agency().find<SwingDoor>()) door->setOpen(true);
    return true;
}

void Lock::uninstalled(Component* /*successor*/) {
    auto* door = agency().find<SwingDoor>();
    if (door == nullptr) return;
    door->setLocked(false);
    agency().remove<Container>();
}

void Lock::attached() {
    agency().listen<&Lock::secure>(*this);
    agency().listen<&Lock::onBump>(*this);
}

void Lock::secure(const JustAdded& /*signal*/) {
    auto* door = agency().find<SwingDoor>();
    if (door == nullptr) return;
    door->setLocked(true);
    if (agency().find<Offer>() == nullptr) agency().install<Container>();
}

void Lock::onBump(const Bumped& bump) {
    if (&bump.obstacle == &sprite() && agency().find<SwingDoor>() != nullptr &&
        keyOf(bump.mover) != nullptr)
        tryKeyOf(bump.mover);
}

std::string Container::verbFor(const Sprite& actor, const Sprite& thing) const {
    if (const auto* lock = thing.agency().find<Lock>())
        return lock->keyOf(actor) != nullptr ? "unlock" : "try";
    const auto* inventory = thing.agency().find<Inventory>();
    const bool isSpent =
        becomes_.empty() && (inventory == nullptr || inventory->first() == nullptr);
    return isSpent ? std::string() : Offer::verbFor(actor, thing);
}

void Container::carryOut(Sprite& actor, Sprite& thing) {
    if (auto* lock = thing.agency().find<Lock>(); lock != nullptr && !lock->tryKeyOf(actor)) return;
    thing.playground().cue({"open", &thing});
    if (const auto* inventory = thing.agency().find<Inventory>()) {
        if (auto* stowage = actor.agency().find<Stowage>()) {
            for (Sprite* item : inventory->items()) stowage->stow(*item);
        }
        inventory->spill();
    }
    if (becomes_.empty()) return;
    thing.playground().trySpawn(becomes_, thing.position(),
                                {.heading = thing.heading(), .owner = thing.owner()});
    thing.remove();
}

void Container::onBump(const Bumped& bump) {
    const auto* lock = agency().find<Lock>();
    if (&bump.obstacle.agency() == &agency() && &bump.mover == bump.mover.playground().hero() &&
        (lock == nullptr || lock->keyOf(bump.mover) != nullptr))
        take(bump.mover, bump.obstacle);
}

void Container::describe(Fields& fields) {
    fields("becomes", becomes_);
    Offer::describe(fields);
}

}  // namespace errant
