#include <errant/playground/components.hpp>
#include <errant/playground/deep_loop.hpp>
#include <errant/playground/playground.hpp>
#include <errant/playground/vitality.hpp>
#include <errant/regions/terrain.hpp>

namespace errant {
namespace {

// Those that are loose, with their middles in it and their feet no higher than its top.
SpriteList standingIn(const Sprite& ground) {
    SpriteList found = ground.playground().space().around(ground.placedShape().bounds());
    std::erase_if(found, [&](const Sprite* each) {
        return each == &ground || each->owner() != each->stage() ||
               each->heightRange().bottom > ground.heightRange().top + 0.01 ||
               !ground.shape().contains(ground.placement().unapply(each->place()));
    });
    return found;
}

}  // namespace

void Hindrance::step(Seconds /*dt*/) {
    for (Sprite* each : standingIn(sprite())) {
        // A rider's loop is the one that moves its mount.
        each->forEachWithin([&](Morph& part) {
            if (auto* loop = part.agency().find<DeepLoop>())
                loop->hinder(std::clamp(pace_, 0.0, 1.0));
        });
    }
}

void Hazard::installed() { agency().ensure<TerrainCost>().setShunned(true); }

void Hazard::uninstalled(Component* /*successor*/) {
    if (auto* terrain = agency().find<TerrainCost>()) terrain->setShunned(false);
}

void Hazard::step(Seconds /*dt*/) {
    constexpr int scorch = 3;
    for (Sprite* each : standingIn(sprite())) {
        const bool isLoose = each->isVisible() && each->height() > 0.05 && !each->isSolid() &&
                             each->agency().find<Hazard>() == nullptr &&
                             each->agency().find<StandingPlatform>() == nullptr;
        if (each->isRemoved() || (!isLoose && each->agency().find<DeepLoop>() == nullptr)) continue;
        if (auto* vitality = each->agency().find<Vitality>();
            vitality != nullptr && peril_ == Peril::burns) {
            if (playground().now() % (ticksPerSecond / 4) == 0) vitality->suffer({scorch, "fire"});
            continue;
        }
        auto* state = each->agency().find<Imperilled>();
        if (state == nullptr) state = &each->agency().install<Imperilled>(peril_);
        state->isTouched_ = true;
    }
}

void Imperilled::installed() {
    scale_ = sprite().scale();
    tint_ = sprite().tint();
}

void Imperilled::uninstalled(Component* /*successor*/) {
    sprite().setScale(scale_);
    sprite().setTint(tint_);
}

void Imperilled::step(Seconds dt) {
    Sprite& own = sprite();
    const bool isFalling = peril_ == Peril::swallows;
    const double change = dt.count() / (isFalling ? 0.7 : 1.5);
    // A listener or a spell may have taken it out of the pit.
    progress_ =
        std::min(1.0, progress_ + (std::exchange(isTouched_, false) ? change : -2 * change));
    if (progress_ <= 0) {
        agency().remove<Imperilled>();
        return;
    }
    own.setTint(Color::hex(isFalling ? 0x05060c : 0xff5a1e).withAlpha(0.9 * progress_));
    if (isFalling) {
        own.setScale(std::max(1e-6, scale_ * (1 - 0.8 * progress_)));
        own.forEachWithin([](Morph& part) {
            if (auto* loop = part.agency().find<DeepLoop>()) loop->hinder(0);
        });
    }
    if (progress_ < 1) return;
    const Vec2 place = own.place();
    agency().remove<Imperilled>();
    own.agency().emit(Perishing{peril_});
    if (own.place() != place) return;
    auto* vitality = own.agency().find<Vitality>();
    vitality != nullptr ? vitality->die("a fall") : own.remove();
}

void Imperilled::describe(Fields& fields) {
    fields("peril", peril_);
    fields.internal("progress", progress_);
    fields.internal("isTouched", isTouched_);
    fields.internal("scale", scale_);
    fields.internal("tint", tint_);
}

void Hindrance::describe(Fields& fields) { fields("pace", pace_, paces); }

void Hazard::describe(Fields& fields) { fields("peril", peril_); }

}  // namespace errant
