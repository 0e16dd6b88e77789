#include <errant/playground/factions.hpp>
#include <errant/playground/playground.hpp>
#include <errant/senses/memory.hpp>
#include <errant/senses/sight.hpp>

namespace errant {
namespace {

constexpr std::uint8_t ticksBetweenGlances = 10;
constexpr Seconds echo{0.5};

double secondsSince(const Playground& playground, Tick then) {
    return (toSeconds(playground.now()) - toSeconds(then)).count();
}

}  // namespace

void SenseMemory::ensureIn(Sprite& sprite) {
    if (sprite.agency().find<Perception>() == nullptr) sprite.agency().install<SenseMemory>();
}

std::vector<Percept> SenseMemory::percepts() const {
    std::vector<Percept> all;
    for (const Entry& entry : entries_) {
        if (entry.percept.sprite) all.push_back(entry.percept);
    }
    return all;
}

bool SenseMemory::sees(const Viewpoint& point) const {
    return agency().find<Sight>() != nullptr && Sight::sees(sprite(), point);
}

bool SenseMemory::seesPlace(Vec2 place) const {
    return sees({place, Viewpoint::of(sprite()).height});
}

SenseMemory::Entry* SenseMemory::find(const Sprite& other) {
    const auto found = std::ranges::find(
        entries_, &other, [](const Entry& each) { return each.percept.sprite.get(); });
    return found != entries_.end() ? &*found : nullptr;
}

void SenseMemory::learn(Sprite& other, Vec2 place, Percept::Source source) {
    requireInRange(place, "the place of a percept");
    Entry* entry = find(other);
    if (entry == nullptr) entry = &entries_.emplace_back();
    entry->percept = {other, place, playground().now(), source};
}

void SenseMemory::update(Percept& percept) const {
    if (sees(Viewpoint::of(*percept.sprite))) {
        percept = {percept.sprite, percept.sprite->place(), playground().now()};
    } else {
        percept.isCurrent = percept.source != Percept::Source::seen &&
                            secondsSince(playground(), percept.at) <= echo.count();
    }
}

std::optional<Percept> SenseMemory::lookFor(Sprite& other) {
    if (Entry* entry = find(other)) {
        update(entry->percept);
        return entry->percept;
    }
    if (!sees(Viewpoint::of(other))) return std::nullopt;
    learn(other, other.place(), Percept::Source::seen);
    return entries_.back().percept;
}

void SenseMemory::lookAbout() {
    if (agency().find<Sight>() == nullptr) return;
    const Sprite& own = sprite();
    const double range = Sight::optionsOf(own).range;
    detail::PooledVector<std::tuple<bool, double, EntityId, Sprite*>> near;
    for (Sprite* other : playground().space().around(Rect::around(own.place(), range))) {
        const double distance = other->place().distanceTo(own.place());
        if (distance <= range && other->height() > 0.05 && !isFixture(*other) &&
            !other->isWithin(own) && !own.isWithin(*other))
            near.emplace_back(!Factions::areFoes(own, *other), distance, other->id(), other);
    }
    std::ranges::sort(near);
    std::size_t seen = 0;
    for (const auto& [isHarmless, distance, id, other] : near) {
        const Entry* entry = find(*other);
        const bool isSeen =
            entry != nullptr ? entry->percept.isCurrent : lookFor(*other).has_value();
        if (isSeen && ++seen == attention) break;
    }
}

void SenseMemory::step(Seconds /*dt*/) {
    if (lookIn_ > 1) {
        --lookIn_;
        return;
    }
    // By id after the first, so that a crowd does not all look in one tick.
    lookIn_ = lookIn_ == 0 ? static_cast<std::uint8_t>(1 + sprite().id() % ticksBetweenGlances)
                           : ticksBetweenGlances;
    for (Entry& entry : entries_) {
        if (entry.percept.sprite) update(entry.percept);
    }
    std::erase_if(entries_, [&](const Entry& entry) {
        const Percept& percept = entry.percept;
        if (!percept.sprite) return true;
        if (percept.isCurrent) return false;
        // A thing that has gone from its place is forgotten. A creature's is a trail to follow.
        return secondsSince(playground(), percept.at) > span_.count() ||
               (!isCreature(*percept.sprite) &&
                sees({percept.place, Viewpoint::of(*percept.sprite).height}));
    });
    lookAbout();

    detail::PooledVector<Percept> noticed;
    for (Entry& entry : entries_) {
        if (!std::exchange(entry.wasNoticed, entry.percept.isCurrent) && entry.percept.isCurrent &&
            isCreature(*entry.percept.sprite))
            noticed.push_back(entry.percept);
    }
    for (const Percept& percept : noticed) {
        if (percept.sprite) agency().emit(Noticed{percept});
    }
}

void SenseMemory::Entry::describe(Fields& fields) {
    percept.describe(fields);
    fields("wasNoticed", wasNoticed);
}

void SenseMemory::describe(Fields& fields) {
    fields("span", span_, {.least = 0});
    fields.internal("entries", entries_);
    fields.internal("lookIn", lookIn_);
}

}  // namespace errant
