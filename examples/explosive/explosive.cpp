// A plug-in. It adds the component "Explosive" and the class "Blast", which the mod in puffballs/
// then uses. From the top of the repository:
//
//   mods=examples/explosive/puffballs
//   ./run errant play assets/cellar --plugin build/bin/explosive.so --mods $mods

#include <errant/app/plugin.hpp>

using namespace errant;

namespace {

/// Lights its fuse when its target comes near, and then bursts. That shoves the hero and the
/// sprite's allies, sets off other explosives, and is the end of any other creature.
class Explosive : public Responsibility<Explosive, SpriteComponent> {
public:
    void step(Seconds dt) override {
        if (target_ && target_->place().distanceTo(sprite().place()) < radius_ / 2) light();
        if (!isLit_) return;
        fuse_ -= dt;
        if (fuse_ <= 0s) burst();
    }

    void describe(Fields& fields) override {
        fields("radius", radius_, {.least = 0.1, .most = 100});
        fields("target", target_);
        fields("fuse", fuse_, {.least = 0, .most = 3600});
        fields("shove", shove_, {.least = 0, .most = 100});
        fields("leaves", leaves_);
        fields.internal("isLit", isLit_);
    }

private:
    void light() {
        if (std::exchange(isLit_, true)) return;
        sprite().tween("scale", sprite().scale() * 1.5, fuse_, Easing::in);
        sprite().tween("tint", Color::hex(0xfff2c8).withAlpha(0.9), fuse_, Easing::in);
    }

    void burst() {
        const Vec2 center = sprite().place();
        for (Sprite* other : playground().space().inRadius(center, radius_)) {
            if (other == &sprite() || other->agency().find<Activity>() == nullptr) continue;
            if (auto* explosive = other->agency().find<Explosive>()) {
                explosive->light();
            } else if (other == playground().hero() || Factions::areAllies(*other, sprite())) {
                const Vec2 away = (other->place() - center).normalized();
                other->agency().ensure<DeepLoop>().move(away * shove_.roll(random()));
            } else {
                other->remove();
            }
        }
        for (const TemplateId& id : leaves_) playground().trySpawn(id, center);
        playground().camera().shake(0.4);
        sprite().remove();
    }

    double radius_ = 2;
    Handle<Sprite> target_;
    Seconds fuse_ = 1s;
    Dice shove_{"1d2"};
    std::vector<TemplateId> leaves_;
    bool isLit_ = false;
};

/// A flash and a ring of sparks, gone in half a second.
class Blast : public Sprite {
public:
    void justAdded() override { tween("spread", 1.0, 0.5s, Easing::out); }
    void step(Seconds /*dt*/) override {
        if (spread_ >= 1) remove();
    }

    void drawOn(Canvas& canvas) const override {
        const Color fire = Color::hex(0xffb04a).withAlpha(1 - spread_);
        canvas.on(GroundLayer::light).glow({}, reach_ * 2, fire);
        canvas.raised(0.6).glow({}, reach_ * (0.4 + spread_), fire);
        Random sparks(id());
        for (int i = 0; i < 40; ++i) {
            const Vec2 end = Vec2::polar(Angle::turns(i / 40.0), reach_ * sparks.between(0.4, 1));
            canvas.raised(0.6).line(end * (spread_ * 0.8), end * spread_, 0.07,
                                    fire.brightened(1.4));
        }
    }

    void describe(Fields& fields) override {
        Sprite::describe(fields);
        fields("reach", reach_, {.least = 0.1, .most = 4});
        fields.internal("spread", spread_);
    }

private:
    double reach_ = 2;
    double spread_ = 0;
};

}  // namespace

ERRANT_PLUGIN("explosive", types) {
    types.define<Explosive>("Explosive");
    types.define<Blast>("Blast");
}
