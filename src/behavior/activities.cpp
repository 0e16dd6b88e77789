#include <errant/behavior/activities.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/playground.hpp>

namespace errant {
namespace {

bool runsOut(Tick& ticksLeft) {
    ticksLeft = std::max<Tick>(ticksLeft, 1) - 1;
    return ticksLeft == 0;
}

// On a sunflower's spiral, which fills a disc evenly whatever the count.
Vec2 placeInHeap(const Sprite& holder, const Sprite& item) {
    const auto count = static_cast<double>(holder.submorphs().size());
    const double radius = std::min(item.shape().outerRadius() * std::sqrt(count),
                                   std::max(0.0, holder.shape().innerRadius()));
    return Vec2::polar(Angle::degrees(137.5 * count), radius);
}

}  // namespace

void PickUp::stack(Sprite& holder, Sprite& item) {
    const Vec2 place = placeInHeap(holder, item);
    holder.adopt(item);
    item.setPosition(place);
    item.setElevation(holder.height());
    if (holder.stage() != nullptr) holder.playground().cue({"take", &holder, &item});
}

void Wait::step(Seconds /*dt*/) {
    if (runsOut(ticksLeft_)) succeed();
}

void Wait::describe(Fields& fields) {
    Activity::describe(fields);
    fields.internal("ticksLeft", ticksLeft_);
    if (!fields.inContent()) return;
    Seconds duration{1e12};  // as good as for ever
    fields("seconds", duration, {.least = 0, .most = duration.count()});
    ticksLeft_ = toTicks(duration);
}

std::string PickUp::doing() const { return "picking up " + inWords(item_); }

void PickUp::step(Seconds /*dt*/) {
    if (!item_) {
        fail("the item is gone");
    } else if (item_->carrier() == &sprite()) {
        succeed();
    } else if (item_->carrier() != nullptr) {
        fail(inWords(item_) + " was taken by " + inWords(*item_->carrier()));
    } else if (Destination(item_).distanceFrom(sprite()) > reach) {
        fail(inWords(item_) + " is out of reach");
    } else if (runsOut(ticksLeft_)) {
        stack(sprite(), *item_);
        succeed();
    }
}

void PickUp::describe(Fields& fields) {
    Activity::describe(fields);
    fields("item", item_);
    fields.internal("ticksLeft", ticksLeft_);
}

std::string PutDown::doing() const { return "putting down " + inWords(item_); }

void PutDown::step(Seconds /*dt*/) {
    const std::optional<Vec2> point = where_.point();
    if (!item_ || item_->carrier() != &sprite()) {
        fail("it is not carrying " + inWords(item_));
    } else if (!point ||
               where_.distanceFrom(sprite()) > PickUp::reach + sprite().shape().outerRadius()) {
        fail(where_.inWords() + " is out of reach");
    } else if (runsOut(ticksLeft_)) {
        if (Sprite* holder = where_.sprite()) {
            PickUp::stack(*holder, *item_);
        } else {
            playground().adopt(*item_);
            item_->setPlace(*point);
            item_->setElevation(0);
        }
        succeed();
    }
}

void PutDown::describe(Fields& fields) {
    Activity::describe(fields);
    fields("item", item_);
    fields("where", where_);
    fields.internal("ticksLeft", ticksLeft_);
}

void Steered::step(Seconds dt) {
    const Vec2 direction = playground().controls().direction();
    if (direction != Vec2{}) deepLoop().walk(direction * (Speed::of(sprite()) * dt.count()));
}

}  // namespace errant
