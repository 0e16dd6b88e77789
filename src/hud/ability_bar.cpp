#include <fmt/format.h>
#include <errant/graphics/canvas.hpp>
#include <errant/hud/ability_bar.hpp>
#include <errant/hud/tooltip.hpp>
#include <errant/magic/local_magic.hpp>
#include <errant/morphic/hand.hpp>
#include <errant/turns/turn_cursor.hpp>
#include <errant/widgets/theme.hpp>

namespace errant {

namespace {

constexpr double tileSize = 62;
constexpr std::size_t mostTiles = 9;

std::string actionOfTile(std::size_t index) { return fmt::format("ability {}", index + 1); }

}  // namespace

class AbilityBar::Tile : public Morph, public TipSource {
public:
    Tile(AbilityBar& bar, std::size_t index) : bar_(bar), index_(index) {
        setSize({tileSize, tileSize + 17});
    }

    [[nodiscard]] Tip tip() const override {
        const std::optional<Abilities::Held> held = bar_.heldAt(index_);
        if (!held) return {};
        const Playground& playground = *bar_.playground_;
        const Ability& ability = *held->ability;
        Tip tip{playground.text(ability.traits().name),
                ability.spell() != nullptr ? playground.text(ability.spell()->inWords()) : "",
                {fmt::format("every {:g} s", ability.traits().cooldown.count()),
                 fmt::format("areas at {:.0f}%", 100 * ability.sizeAt(playground.now()))}};
        if (const auto mood = LocalMagic::moodAt(playground, held->bearer->place());
            mood != LocalMagic::Mood::normal)
            tip.facts.push_back(fmt::format("this place {} magic", enumName(mood)));
        return tip;
    }

    void drawOn(Canvas& canvas) const override {
        const std::optional<Abilities::Held> held = bar_.heldAt(index_);
        if (!held) return;
        const Playground& playground = *bar_.playground_;
        const Ability& ability = *held->ability;
        const Rect face{{}, {tileSize, tileSize}};
        if (bar_.aiming_ == index_) canvas.fill(face.grown(2), ability.traits().color, 9);
        canvas.fill(face, Color::hex(0x141b29), 7);

        // Its own mandala, as it is here and now.
        const std::vector<MandalaArea> areas = ability.areasFor(*playground.hero());
        double radius = 0.1;
        for (const MandalaArea& each : areas) radius = std::max(radius, each.outline.outerRadius());
        const Canvas middle = canvas.at(face.center()).scaled(0.44 * tileSize / radius);
        for (const MandalaArea& each : areas)
            middle.fill(each.outline, ability.traits().color.withAlpha(0.85));
        canvas.circle(face.center(), 2, theme::text);

        if (const Seconds left = ability.cooldownLeftAt(playground.now()); left > Seconds()) {
            const double share = std::min(1.0, left / ability.traits().cooldown);
            canvas.fill(Rect{{0, tileSize * (1 - share)}, face.max},
                        Color::hex(0x05070c).withAlpha(0.72), 7);
            const TextLayout number(fmt::format("{:.0f}", std::ceil(left.count())),
                                    {.size = 20, .font = Font::bold()});
            canvas.text(face.center() - number.size() / 2, number);
        }
        canvas.text({5, 3}, bar_.world_.actions().prompt(actionOfTile(index_)),
                    {.size = 12, .shadow = Color::hex(0x000000), .font = Font::bold()});
        const TextLayout name(playground.text(ability.traits().name),
                              {.size = 11, .color = theme::dimText});
        canvas.text({(tileSize - name.size().x) / 2, tileSize + 4}, name);
    }

    [[nodiscard]] bool wantsEvent(const Event& event) const override {
        return event.kind == EventKind::pointerDown;
    }
    void handleEvent(const Event& event) override {
        if (event.kind == EventKind::pointerDown) bar_.toggle(index_);
    }

private:
    AbilityBar& bar_;
    std::size_t index_;
};

/// While an ability is aimed, this lies over the playground and takes the pointer and the keys.
class AbilityBar::Aim : public Morph {
public:
    explicit Aim(AbilityBar& bar) : bar_(bar) { bar.playground_->lendGroundTo(*this); }

    void step(Seconds dt) override {
        if (!bar_) return remove();
        time_ += dt;
        setSize(bar_->world_.size());
    }

    void paintGround(Canvas& canvas) const override { paint(canvas, 1); }

    // What is behind a wall shows faintly through it.
    void drawOn(Canvas& canvas) const override {
        if (bar_ && bar_->playground_)
            paint(canvas.transformed(bar_->playground_->transformTo(*this)), 0.45);
    }

    [[nodiscard]] bool wantsEvent(const Event& event) const override {
        if (event.kind == EventKind::keyDown) return isForAiming(event.key);
        return event.kind == EventKind::pointerDown || event.kind == EventKind::pointerMove ||
               (event.kind == EventKind::focusGained && event.key != Key::tab);
    }

    void handleEvent(const Event& event) override {
        if (!bar_) return;
        if (event.kind == EventKind::pointerMove || event.kind == EventKind::pointerDown)
            bar_->pickUnderPointer();
        if (event.kind != EventKind::pointerDown && event.kind != EventKind::keyDown) return;
        if (event.key == Key::mouseLeft || event.key == Key::enter || event.key == Key::padA) {
            bar_->cast();
        } else if (const Vec2 way = directionOf(event.key); way != Vec2{}) {
            bar_->pickTowards(way);
        } else {
            bar_->stopAiming();
        }
    }

private:
    [[nodiscard]] Vec2 directionOf(Key key) const {
        for (const auto& [action, way] :
             {std::pair("left", Vec2{-1, 0}), std::pair("right", Vec2{1, 0}),
              std::pair("up", Vec2{0, -1}), std::pair("down", Vec2{0, 1})}) {
            if (std::ranges::contains(bar_->world_.actions().keysOf(action), key)) return way;
        }
        return {};
    }

    [[nodiscard]] bool isForAiming(Key key) const {
        return bar_ && (key == Key::enter || key == Key::escape || key == Key::padA ||
                        key == Key::padB || directionOf(key) != Vec2{});
    }

    void paint(const Canvas& ground, double opacity) const {
        const std::optional<Abilities::Held> held =
            bar_ && bar_->aiming_ ? bar_->heldAt(*bar_->aiming_) : std::nullopt;
        if (!held) return;
        const std::vector<MandalaArea> areas = bar_->areas();
        const std::vector<std::size_t> lit =
            held->ability->covered(areas, bar_->picked_.value_or(areas.size()));
        const double opened = ease(Easing::out, std::min(1.0, 0.05 + 5 * time_.count()));
        drawMandala(ground.at(bar_->playground_->hero()->place())
                        .faded(opacity * opened)
                        .scaled(0.7 + 0.3 * opened),
                    areas,
                    {.color = held->ability->traits().color,
                     .time = time_.count(),
                     .lit = lit,
                     .warns = !bar_->warning_.empty()});
    }

    Handle<AbilityBar> bar_;
    Seconds time_{};
};

AbilityBar::AbilityBar(World& world, Playground& playground)
    : RowLayout({.gap = 8, .padding = 9, .background = theme::panel}),
      world_(world),
      playground_(playground) {
    setVisible(false);
    for (std::size_t i = 0; i < mostTiles; ++i) {
        add<Tile>(*this, i).setVisible(false);
        world.actions().bindIfFree(actionOfTile(i), {keyAfter(Key::num1, static_cast<int>(i))});
        world.actions().onPress(actionOfTile(i), [bar = Handle(*this), i] {
            if (bar) bar->toggle(i);
        });
    }
}

std::optional<Abilities::Held> AbilityBar::heldAt(std::size_t index) const {
    if (!playground_ || playground_->hero() == nullptr) return std::nullopt;
    return Abilities::at(*playground_->hero(), index);
}

std::vector<MandalaArea> AbilityBar::areas() const {
    const std::optional<Abilities::Held> held = aiming_ ? heldAt(*aiming_) : std::nullopt;
    return held ? held->ability->areasFor(*playground_->hero()) : std::vector<MandalaArea>();
}

void AbilityBar::toggle(std::size_t index) {
    const bool wasAiming = aiming_ == index;
    stopAiming();
    const std::optional<Abilities::Held> held = heldAt(index);
    if (wasAiming || !held) return;
    warning_ = playground_->text(held->ability->hindranceFor(*playground_->hero()));
    refusedFor_ = {};
    if (!warning_.empty()) return;

    aiming_ = index;
    aim_ = world_.add<Aim>(*this);
    // Over the playground, and under every widget.
    aim_->goBehind();
    playground_->goBehind();
    aim_->step({});
    world_.actions().releaseAll();
    world_.hand().setFocus(aim_.get());
    showGrids(false);
    pickUnderPointer();
}

void AbilityBar::stopAiming() {
    if (!std::exchange(aiming_, std::nullopt)) return;
    if (aim_) aim_->remove();
    picked_.reset();
    warning_.clear();
    showGrids(true);
}

void AbilityBar::showGrids(bool show) const {
    for (Morph* each : world_.submorphs()) {
        if (dynamic_cast<TurnCursor*>(each) != nullptr) each->setVisible(show);
    }
}

void AbilityBar::pickUnderPointer() {
    constexpr double slack = 1;
    if (const std::vector<MandalaArea> all = areas(); !all.empty())
        picked_ = areaAt(all, world_.hand().pointerIn(*playground_) - playground_->hero()->place(),
                         slack);
}

void AbilityBar::pickTowards(Vec2 direction) {
    const std::vector<MandalaArea> all = areas();
    std::vector<Vec2> middles(all.size());
    std::ranges::transform(all, middles.begin(), &MandalaArea::middle);
    const Vec2 from = picked_ && *picked_ < all.size() ? middles[*picked_] : Vec2{};
    if (const std::optional<std::size_t> next = nextPointTowards(middles, from, direction))
        picked_ = next;
}

void AbilityBar::cast() {
    const std::vector<MandalaArea> all = areas();
    if (!picked_ || *picked_ >= all.size()) return;
    Sprite& hero = *playground_->hero();
    playground_->post<CastCommand>(hero, *heldAt(*aiming_), hero.place() + all[*picked_].middle);
    stopAiming();
}

void AbilityBar::step(Seconds dt) {
    if (!playground_) return remove();
    std::size_t count = 0;
    while (count < mostTiles && heldAt(count)) ++count;
    setVisible(count > 0);
    std::size_t index = 0;
    for (Morph* tile = firstSubmorph(); tile != nullptr; tile = tile->nextSibling())
        tile->setVisible(index++ < count);
    if (aiming_ && !heldAt(*aiming_)) stopAiming();
    refusedFor_ += dt;
    if (const std::vector<MandalaArea> all = areas(); picked_ && *picked_ < all.size()) {
        const Spell* spell = heldAt(*aiming_)->ability->spell();
        warning_ = spell != nullptr ? spell->warningFor(*playground_->hero(), all[*picked_]) : "";
    } else if (aiming_ || refusedFor_ > 2s) {
        warning_.clear();
    }
}

void AbilityBar::drawOn(Canvas& canvas) const {
    RowLayout::drawOn(canvas);
    if (!aiming_ && warning_.empty()) return;
    const TextLayout line(
        warning_.empty() ? playground_->text("Click an area, or press Escape") : warning_,
        {.size = 14,
         .color = warning_.empty() ? theme::accent : Color::hex(0xff8f7d),
         .wrapWidth = 210});
    const Vec2 corner{7, size().y + 15};
    canvas.fill(Rect::sized(corner, line.size()).grown(7), theme::panel, 8);
    canvas.text(corner, line);
}

}  // namespace errant
