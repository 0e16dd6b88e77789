#include "playground/drawing.hpp"

#include <errant/core/types.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/deep_loop.hpp>
#include <errant/playground/playground_component.hpp>
#include <errant/playground/tick_observer.hpp>

namespace errant {

class Playground::EventCommand final : public Command {
public:
    EventCommand() = default;
    EventCommand(Morph& target, Event event) : target_(target), event_(std::move(event)) {}

    [[nodiscard]] bool isAction() const { return event_.kind == EventKind::action; }

    void applyTo(Playground& playground) override {
        if (isAction()) {
            playground.controls_.set(event_.text, event_.strength, event_.position);
        } else if (target_ && (event_.kind != EventKind::received || event_.other)) {
            dispatch(*target_, event_);
        }
    }

    void describe(Fields& fields) override {
        fields("target", target_);
        fields("event", event_);
    }

private:
    Handle<Morph> target_;
    Event event_;
};

Playground::Playground(std::uint64_t seed)
    : Stage(1),
      seed_(seed),
      random_(seed, "gameplay"),
      cosmeticRandom_(seed, "cosmetic"),
      drawing_(std::make_unique<Drawing>(*this)) {}

Playground::~Playground() { destroySubmorphs(); }

const TypeRegistry& Playground::types() const {
    if (types_ == nullptr)
        throw Error("this playground is not a game's: give it its types with setTypes()");
    return *types_;
}

void Playground::setHero(Sprite& hero) {
    hero_ = hero;
    camera_.setCenter(hero.place());
    camera_.follow(hero);
}

void Playground::post(std::unique_ptr<Command> command) {
    if (!command) throw Error("cannot post a null command");
    (isTicking() ? ownCommands_ : outsideCommands_).push_back(std::move(command));
}

void Playground::perform(Command& command) {
    if (isTicking()) throw Error("a command can be performed only between ticks: post it instead");
    for (TickObserver* observer : observers_) {
        if (observer != nullptr) observer->aboutToPerform(command);
    }
    const Deferral deferral;
    command.applyTo(*this);
}

void Playground::releaseControls() {
    std::erase_if(outsideCommands_, [](const std::unique_ptr<Command>& command) {
        const auto* event = dynamic_cast<const EventCommand*>(command.get());
        return event != nullptr && event->isAction();
    });
    for (const auto& [action, strength] : controls_.held_) {
        deliver(*this, {.kind = EventKind::action,
                        .position = controls_.pointer_,
                        .strength = 0,
                        .text = action});
    }
}

void Playground::deliver(Morph& target, const Event& event) { post<EventCommand>(target, event); }

bool Playground::hasPrompt(const Commands& commands) {
    return std::ranges::any_of(commands, [](const std::unique_ptr<Command>& command) {
        const auto* event = dynamic_cast<const EventCommand*>(command.get());
        return event == nullptr || !event->isAction();
    });
}

bool Playground::isWaiting() const {
    const auto* pacing = agency().find<Pacing>();
    return waitsForPlayer_ && pacing != nullptr && !hasPrompt(outsideCommands_) &&
           pacing->isWaiting();
}

void Playground::beginTick() {
    for (detail::Roster* roster : {&painters_, &others_, &farReaching_}) roster->settle();
    controls_.pressed_.clear();
    Commands outside = std::exchange(outsideCommands_, {});
    for (TickObserver* observer : observers_) {
        if (observer != nullptr) observer->tickBegins(outside);
    }
    for (TickObserver* observer : observers_) {
        if (observer != nullptr && !outside.empty()) observer->commandsAreDue(outside);
    }
    const bool wasPrompted = hasPrompt(outside);
    Commands due = std::exchange(ownCommands_, {});
    std::ranges::move(outside, std::back_inserter(due));
    for (const std::unique_ptr<Command>& command : due) {
        Command& each = *command;
        try {
            each.applyTo(*this);
        } catch (...) {
            reportFault("the command " + cppName(typeid(each)) + " failed");
        }
    }
    try {
        if (auto* pacing = agency().find<Pacing>()) pacing->tickBegins(wasPrompted);
    } catch (...) {
        reportFault("the time mode failed");
    }
}

void Playground::closeTick() {
    try {
        if (auto* pacing = agency().find<Pacing>()) pacing->tickEnds();
    } catch (...) {
        reportFault("the time mode failed");
    }
}

void Playground::endTick() {
    // NOLINTNEXTLINE(modernize-loop-convert): between ticks, one may add another
    for (std::size_t i = 0; i < observers_.size(); ++i) {
        if (observers_[i] != nullptr) observers_[i]->tickEnded();
    }
}

Morph* Playground::morphWithId(EntityId wanted) {
    if (wanted == id()) return this;
    if (!byId_) {
        byId_.emplace();
        forEachWithin([&](Morph& morph) { byId_->emplace(morph.id(), &morph); });
    }
    const auto found = byId_->find(wanted);
    return found != byId_->end() ? found->second : nullptr;
}

Entity* Playground::entityWithId(EntityId wanted) {
    const auto away = absentees_.find(wanted);
    if (away != absentees_.end()) return &away->second;
    return morphWithId(wanted);
}

void Playground::admit(Morph& morph) {
    if (byId_) byId_->emplace(morph.id(), &morph);
    if (paintsGround(morph)) painters_.insert(morph);
    Sprite* sprite = asSprite(morph);
    if (sprite == nullptr) {
        others_.insert(morph);
        return;
    }
    sprite->playground_ = this;
    sprite->arrivedAt_ = now();
    sprite->movedAt_ = -1;
    sprite->locate();
    space_.insert(*sprite);
    sprite->solidityChanged();
    sprite->measure();
}

void Playground::dismiss(Morph& morph) {
    if (byId_) byId_->erase(morph.id());
    if (paintsGround(morph)) painters_.erase(morph);
    Sprite* sprite = asSprite(morph);
    if (sprite == nullptr) {
        others_.erase(morph);
        return;
    }
    space_.erase(*sprite);
    sprite->noteLandmarkChange();
    sprite->isLandmark_ = sprite->isListedAsChanged_ = false;
    if (std::exchange(sprite->isFarReaching_, false)) farReaching_.erase(morph);
    // One that is removed may still be running, and may yet need its playground.
    if (!sprite->isRemoved()) sprite->playground_ = nullptr;
}

void Playground::trackLandmarks(bool tracks) {
    tracksLandmarks_ = tracks;
    static_cast<void>(takeLandmarkChanges());
}

detail::PooledVector<LandmarkChange> Playground::takeLandmarkChanges() {
    for (const LandmarkChange& change : landmarkChanges_) {
        if (change.sprite && change.sprite->playground_ == this)
            change.sprite->isListedAsChanged_ = false;
    }
    return std::exchange(landmarkChanges_, {});
}

void Playground::noteReach(Sprite& sprite) {
    constexpr double farthestSearched = 32;
    const double scale = sprite.placement_.scale();
    const double reach = (sprite.drawnRadius_ + sprite.drawnTop_) * scale + std::abs(sprite.feet_);
    const bool isFar = reach > farthestSearched;
    if (!isFar) reach_ = std::max(reach_, reach);
    if (isFar == std::exchange(sprite.isFarReaching_, isFar)) return;
    isFar ? farReaching_.insert(sprite) : farReaching_.erase(sprite);
}

void Playground::lendGroundTo(Morph& painter) { guests_.emplace_back(painter); }

void Playground::setViewport(const Rect& area) {
    fillsOwner_ = false;
    setScale(1);
    setPosition(area.min);
    setSize(area.size());
}

void Playground::ownerResized() {
    if (!fillsOwner_) return;
    // The UI scale is undone, so that the ground keeps its size.
    const double ownerScale =
        owner()->size().x > 0 ? owner()->localBounds().size().x / owner()->size().x : 1;
    setScale(1 / ownerScale);
    setSize(owner()->size() * ownerScale);
}

Veil* Playground::veil() const { return lens_.seesAll ? nullptr : agency().find<Veil>(); }

Scene Playground::scene() const {
    Camera seeing = camera_;
    if (lens_.center) seeing.setCenter(*lens_.center);
    if (lens_.zoom) seeing.setZoom(*lens_.zoom);
    Scene scene = seeing.scene(size(), outerBlend());
    scene.sunlight = sunlight_;
    scene.time = toSeconds(now()).count() - (1 - blend()) * tickLength.count();
    if (const Veil* over = veil()) over->dim(scene.sunlight);
    if (hero_) scene.focus = hero_->place();
    return scene;
}

Transform Playground::contentTransform() const {
    const Scene seen = scene();
    return {size() / 2 - seen.center * seen.zoom, {seen.zoom, 0}};
}

void Playground::drawOn(Canvas& canvas) const {
    if (groundColor_.a > 0) canvas.fill(localBounds(), groundColor_);
}

void Playground::drawSubmorphs(const Canvas& canvas) {
    drawing_->draw(canvas.openScene(localBounds(), scene()));
}

Morph* Playground::morphAt(Vec2 point) {
    if (!containsPoint(point)) return nullptr;
    Morph* drawn = drawing_->pick(point);
    return drawn != nullptr ? drawn : this;
}

void Playground::describe(Fields& fields) {
    fields("seed", seed_);
    fields("random", random_);
    fields("controls", controls_);
    fields("hero", hero_);
    fields.cosmetic("cosmeticRandom", cosmeticRandom_);
    fields.cosmetic("camera", camera_);
    fields.cosmetic("groundColor", groundColor_);
    fields.cosmetic("sunlight", sunlight_);
    if (fields.listsAll() || keepsDiaries_) fields.cosmetic("keepsDiaries", keepsDiaries_);
    fields("autoplaying", autoplaying_);
    if (fields("ownCommands", ownCommands_)) std::erase(ownCommands_, nullptr);
    // They have had no effect yet, and a replay gets them only as their tick begins.
    fields.cosmetic("outsideCommands", outsideCommands_);
    std::erase(outsideCommands_, nullptr);
    if (fields.loading() || !absentees_.empty()) describeAbsentees(fields);
    Stage::describe(fields);
}

// As pairs of an id and an absentee, which cannot be moved into place.
void Playground::describeAbsentees(Fields& fields) {
    Format& format = fields.format();
    if (!format.field("absentees")) return;
    auto next = absentees_.begin();
    for (std::size_t left = format.beginList(absentees_.size()); left > 0; --left) {
        detail::requireCount(format.beginList(2), 2);
        EntityId key = fields.loading() ? 0 : (next++)->first;
        fields.value(key);
        fields.value(absentees_[key]);
        format.endList();
    }
    format.endList();
}

void Playground::defineTypes(TypeRegistry& types) {
    Agency::defineTypes(types);
    types.define<Morph>("Morph");
    types.define<Playground>("Playground");
    types.define<Sprite>("Sprite");
    types.define<EventCommand>("EventCommand");
    types.defineYielding<InstallCommand>("InstallCommand");
    types.defineYielding<Comrade>("Comrade");
    types.define<DeepLoop>("DeepLoop");
    types.define<Sliding>("Sliding");
    types.define<PassingThrough>("PassingThrough");
    types.define<Solid>("Solid");
    types.defineYielding<TerrainCost>("Terrain");
    types.define<Speed>("Speed");
    types.defineYielding<Stunned>("Stunned");
    types.define<PlayingClip>("PlayingClip");
}

}  // namespace errant
