// Actors of 25 components, each of two numbers: finding one, and making and destroying them all.

#include "bench.hpp"

#include <errant/errant.hpp>

#include <fmt/core.h>

#ifdef ERRANT_HAS_ENTT
#include <entt/entity/registry.hpp>
#endif

using namespace errant;

namespace {

constexpr int kinds = 25;
constexpr std::size_t lookups = 1'000'000;

template <int Kind>
struct Numbers {
    double value = Kind + 1;
    double other = 0;
};

template <int Kind>
struct Part : Responsibility<Part<Kind>>, Numbers<Kind> {};

template <int Count, class Action>
void forEachKind(const Action& action) {
    [&]<int... Kinds>(std::integer_sequence<int, Kinds...> /*kinds*/) {
        (action(std::integral_constant<int, Kinds>()), ...);
    }(std::make_integer_sequence<int, Count>());
}

class Actor : public Sprite {
public:
    explicit Actor(int number) {
        const int row = number / 300;
        setPosition({2.0 * (number % 300), 2.0 * row});
        forEachKind<kinds>([this](auto kind) { agency().install<Part<kind()>>(); });
    }
};

#ifdef ERRANT_HAS_ENTT
[[gnu::flatten]] entt::entity createEntity(entt::registry& registry) {
    const entt::entity entity = registry.create();
    forEachKind<kinds>([&](auto kind) { registry.emplace<Numbers<kind()>>(entity); });
    return entity;
}
#endif

// Asks each of `actors` in turn for the next of `Used` kinds. Flattened, since in so long a loop
// the compiler would stop inlining, and EnTT would suffer most.
template <int Used, class Id, class Read>
[[gnu::flatten]] double sumFields(const std::vector<Id>& all, Read read) {
    const std::span actors(all);
    double sum = 0;
    for (std::size_t i = 0; i + Used <= actors.size(); i += Used) {
        forEachKind<Used>([&](auto kind) { sum += read(actors[i + kind()], kind); });
    }
    return sum;
}

template <class Id>
std::vector<Id> atRandom(const std::vector<Id>& all) {
    Random random(1);
    std::vector<Id> picked(lookups);
    for (Id& each : picked) each = random.pick(all);
    return picked;
}

void lookupCases(int count, const bench::Report& report) {
    Playground playground;
    std::vector<Handle<Sprite>> handles(static_cast<std::size_t>(count));
    std::vector<Sprite*> sprites;
    for (int i = 0; Handle<Sprite>& handle : handles)
        handle = *sprites.emplace_back(&playground.add<Actor>(i++));
    handles = atRandom(handles);
    sprites = atRandom(sprites);
#ifdef ERRANT_HAS_ENTT
    entt::registry registry;
    std::vector<entt::entity> entities(static_cast<std::size_t>(count));
    for (entt::entity& entity : entities) entity = createEntity(registry);
    entities = atRandom(entities);
#endif

    const auto measure = [&]<int Used>(const char* way, const auto& actors, const auto& read) {
        double ourSum = 0;
        double peerSum = 0;
        bench::Side peer;
#ifdef ERRANT_HAS_ENTT
        peer.work = [&] {
            peerSum = sumFields<Used>(entities, [&](entt::entity entity, auto kind) {
                return registry.get<Numbers<kind()>>(entity).value;
            });
        };
#endif
        bench::Result result = bench::compare(
            {.name = fmt::format("{}k, {} of {} kinds, {}", count / 1000, Used, kinds, way),
             .peer = "EnTT",
             .goal = 2,
             .unit = "lookup",
             .units = lookups},
            8, {[&] { ourSum = sumFields<Used>(actors, read); }}, peer);
        result.check = fmt::format("sums {} / {}", ourSum, peerSum);
        report(result);
    };
    const auto byHandle = [](const Handle<Sprite>& handle, auto kind) {
        const auto* part = handle.find<Part<kind()>>();
        return part != nullptr ? part->value : 0;
    };
    const auto byAgency = [](const Sprite* sprite, auto kind) {
        const auto* part = sprite->agency().find<Part<kind()>>();
        return part != nullptr ? part->value : 0;
    };
    measure.operator()<1>("handle", handles, byHandle);
    measure.operator()<kinds>("handle", handles, byHandle);
    measure.operator()<1>("agency", sprites, byAgency);
    measure.operator()<kinds>("agency", sprites, byAgency);
}

bench::Result spawnCase(int count) {
    Playground playground;
    std::vector<Sprite*> sprites(static_cast<std::size_t>(count));
    const bench::Side ours{[&] {
        for (int i = 0; Sprite*& sprite : sprites) sprite = &playground.add<Actor>(i++);
        for (Sprite* sprite : sprites) sprite->remove();
        playground.tick();  // which destroys them
    }};
    bench::Side peer;
#ifdef ERRANT_HAS_ENTT
    entt::registry registry;
    std::vector<entt::entity> entities(sprites.size());
    peer.work = [&] {
        for (entt::entity& entity : entities) entity = createEntity(registry);
        for (const entt::entity entity : entities) registry.destroy(entity);
    };
#endif
    return bench::compare({.name = fmt::format("{}k", count / 1000),
                           .peer = "EnTT",
                           .goal = 2,
                           .unit = "actor",
                           .units = 1.0 * count},
                          count > 10000 ? 4 : 15, ours, peer);
}

}  // namespace

void bench::lookup(const Report& report) {
    for (const int count : {10'000, 100'000}) lookupCases(count, report);
}

void bench::spawn(const Report& report) {
    for (const int count : {10'000, 100'000}) report(spawnCase(count));
}
