#include "content/spawner.hpp"

#include "content/limits.hpp"
#include "morphic/morph_access.hpp"
#include "playground/sprite_access.hpp"

#include <errant/content/tiles.hpp>
#include <errant/content/traits.hpp>
#include <errant/playground/components.hpp>

#include <fmt/core.h>

namespace errant::content {

namespace {

void scaleBy(Sprite& sprite, double factor, const Template& from) {
    try {
        sprite.setScale(sprite.scale() * factor);
    } catch (const Error& error) {
        throw Error(
            fmt::format("{}: {}: {}", from.idNode().place(), quote(*from.id), error.what()));
    }
}

}  // namespace

const Template* Spawner::draw(const Template* from) const {
    while (from != nullptr && from->table != nullptr && !from->isAbstract)
        from = from->odds.draw(spawning_.level, random());
    if (from != nullptr && from->isAbstract)
        throw Error(fmt::format("{} is abstract, so it cannot be spawned", quote(*from->id)));
    return from;
}

std::unique_ptr<Sprite> Spawner::instantiate(const Template& from, const SpawnClass* as) const {
    std::unique_ptr<Sprite> sprite;
    if (from.spriteClass != nullptr) {
        sprite.reset(static_cast<Sprite*>(from.spriteClass->definition->make().release()));
    } else {
        sprite = as != nullptr ? as->make() : create<Sprite>();
    }
    if (!sprite)
        throw Error(
            fmt::format("{} names no Class, and the one asked for has no default constructor",
                        quote(*from.id)));
    if (from.spriteClass != nullptr && as != nullptr && !as->fits(*sprite))
        throw Error(fmt::format("{} has the Class {}, which is not of the kind asked for",
                                quote(*from.id), from.spriteClass->name));
    if (++spawning_.made > limits::sprites)
        throw Error(fmt::format("cannot make another {}: the limit is {} sprites in one spawn",
                                quote(*from.id), limits::sprites));
    return sprite;
}

void Spawner::setFields(Sprite& sprite, const Step& step, std::uint32_t luck) {
    const Setting setting{.library = library_, .palette = step.palette, .luck = luck};
    TapePlayer player(setting);
    step.apply(sprite, setting, player);
}

Sprite& Spawner::make(const Template& from, const Order& order) {
    std::unique_ptr<Sprite> made = instantiate(from, order.as);
    Sprite& sprite = *made;
    const bool usesLuck = from.usesLuck || std::ranges::any_of(order.extras, &Step::usesLuck);
    const std::uint32_t luck =
        usesLuck ? order.luck.value_or(std::max(1U, static_cast<std::uint32_t>(random().bits())))
                 : 0;
    detail::SpriteAccess::setOrigin(sprite, from.id, luck);
    if (from.fields != nullptr) setFields(sprite, *from.fields, luck);
    for (const Step* step : order.extras) {
        if (step->isPlainSprite) setFields(sprite, *step, luck);
    }
    if (order.shape != nullptr) sprite.setShape(*order.shape);
    if (order.heading != Angle()) sprite.setHeading(sprite.heading() + order.heading);
    if (order.scale != 1) scaleBy(sprite, order.scale, from);
    sprite.setPosition(order.position);
    detail::MorphAccess::adoptFurnished(*order.owner, std::move(made),
                                        [&] { furnish(sprite, from, order, luck); });
    return sprite;
}

void Spawner::whenMapIsLaid(Sprite& sprite, std::function<void(Spawner&, Sprite&)> finish) {
    if (spawning_.waiting == nullptr) return finish(*this, sprite);
    spawning_.waiting->push_back({sprite, std::move(finish)});
}

void Spawner::installWithExtras(Sprite& sprite, const Template& from, const Order& order,
                                std::uint32_t luck) {
    // What a map adds comes last, and takes the place of its like.
    std::vector<const Step*> steps = from.components;
    for (const Step* extra : order.extras) {
        if (extra->isPlainSprite) continue;
        std::erase_if(steps, [&](const Step* own) {
            return own->word->responsibility == extra->word->responsibility;
        });
        steps.push_back(extra);
    }
    // Only from the first that has a handle do they wait, and not those that others may need.
    const auto first = std::ranges::find_if(steps, &Step::usesLinks);
    const auto late = std::stable_partition(first, steps.end(), [](const Step* step) {
        const Word& word = *step->word;
        return word.is<PlayerRole>() || word.is<Solid>() || word.is<Factions>() ||
               word.is<WallTile>() || word.is<GroundTile>();
    });
    install(sprite, {steps.begin(), late}, luck);
    for (const std::string& name : order.factions) sprite.agency().ensure<Factions>().join(name);
    if (late == steps.end()) return;
    steps.erase(steps.begin(), late);
    whenMapIsLaid(sprite, [rest = std::move(steps), luck](Spawner& spawner, Sprite& own) {
        spawner.install(own, rest, luck);
    });
}

void Spawner::furnish(Sprite& sprite, const Template& from, const Order& order,
                      std::uint32_t luck) {
    // A handle is found from the sprite's place, which it did not have when its fields were set.
    if (const Step* links = from.linkingFields) {
        whenMapIsLaid(sprite, [links, luck](Spawner& spawner, Sprite& own) {
            links->read(own, {.library = spawner.library_,
                              .palette = links->palette,
                              .luck = luck,
                              .spawner = &spawner,
                              .sprite = &own});
        });
    }
    if (order.extras.empty() && order.factions.empty() &&
        !(from.usesLinks && spawning_.waiting != nullptr)) {
        install(sprite, from.components, luck);
    } else {
        installWithExtras(sprite, from, order, luck);
    }
    if (!from.map) return;
    if (sprite.look().empty() && from.spriteClass == nullptr) {
        sprite.setVisible(false);
        sprite.setHeight(0);
    }
    layMap(*this, *from.map, sprite);
}

void Spawner::install(Sprite& sprite, std::span<const Step* const> steps, std::uint32_t luck) {
    Agency& agency = sprite.agency();
    Setting setting{.library = library_, .luck = luck, .spawner = this, .sprite = &sprite};
    TapePlayer player(setting);
    const bool mayHaveOwn = &typeid(sprite) != &typeid(Sprite);
    for (std::size_t i = 0; i < steps.size() && !sprite.isRemoved(); ++i) {
        const Step& step = *steps[i];
        setting.palette = step.palette;
        // What the constructor installed is filled in, not replaced, as the sprite may refer to it.
        if (Component* own =
                mayHaveOwn ? agency.findExactly(*step.word->definition->type) : nullptr) {
            step.read(*own, setting);
            continue;
        }
        std::unique_ptr<Component> component(static_cast<Component*>(step.make().release()));
        step.apply(*component, setting, player);
        agency.adopt(std::move(component));
    }
}

const Sprite* Spawner::linkTarget(std::string_view name, const Entity& from,
                                  Format::LinkTest accepts) {
    if (name == heroLink) {
        const Sprite* hero = playground_.hero();
        return hero != nullptr && accepts(*hero) ? hero : nullptr;
    }
    const Template& wanted = library_.get(name);
    const auto isWanted = [&](const Sprite& sprite) {
        const Template* own = library_.find(sprite.templateId());
        return own != nullptr && own->isA(wanted);
    };
    const auto fits = [&](const Sprite& sprite) {
        return &sprite != &from && accepts(sprite);
    };
    const Vec2 place = static_cast<const Sprite&>(from).place();
    if (spawning_.candidates != nullptr) {
        const auto [known, isNew] = spawning_.candidates->try_emplace(&wanted);
        if (isNew) {
            playground_.forEachWithin([&, &found = known->second](Morph& morph) {
                if (auto* sprite = dynamic_cast<Sprite*>(&morph);
                    sprite != nullptr && isWanted(*sprite))
                    found.emplace_back(*sprite);
            });
        }
        // A search by place would pass over the whole map to find one of a few.
        if (constexpr std::size_t few = 256; known->second.size() <= few) {
            const Sprite* best = nullptr;
            for (const Handle<Sprite>& each : known->second) {
                if (each && fits(*each) &&
                    (best == nullptr ||
                     each->place().distanceTo(place) < best->place().distanceTo(place)))
                    best = each.get();
            }
            return best;
        }
    }
    return playground_.space().nearest(place, 4 * maxCoordinate, [&](const Sprite& sprite) {
        return isWanted(sprite) && fits(sprite);
    });
}

}  // namespace errant::content
