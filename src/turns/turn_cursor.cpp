#include "turns/grid_layout.hpp"
#include "turns/grid_painting.hpp"

#include <errant/behavior/destination.hpp>
#include <errant/motion/offer.hpp>
#include <errant/turns/party.hpp>
#include <errant/turns/timekeeper.hpp>
#include <errant/turns/turn_cursor.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/theme.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

constexpr std::array<std::pair<const char*, Vec2>, 4> directions{
    {{"left", {-1, 0}}, {"right", {1, 0}}, {"up", {0, -1}}, {"down", {0, 1}}}};

std::size_t neighbourOf(const TurnGrid& grid, std::size_t from, Vec2 direction) {
    std::vector<Vec2> sites(grid.cells.size());
    std::ranges::transform(grid.cells, sites.begin(), &GridCell::site);
    return nextPointTowards(sites, sites[from], direction).value_or(from);
}

Label& addCaption(Morph& owner, Color color) {
    auto& panel = owner.add<RowLayout>(LayoutStyle{.padding = 7, .background = theme::panel});
    panel.setVisible(false);
    return panel.add<Label>("", TextStyle{.size = 14, .color = color});
}

}  // namespace

TurnCursor::TurnCursor(World& world, Playground& playground)
    : world_(world),
      playground_(playground),
      label_(&addCaption(*this, theme::text)),
      warning_(&addCaption(*this, theme::accent)),
      pointer_(world.hand().position()) {
    playground.lendGroundTo(*this);
    bindActions();
}

void TurnCursor::bindActions() {
    Actions& actions = world_.actions();
    const auto on = [&](const char* action, std::vector<KeyBinding> keys,
                        std::function<void(TurnCursor&)> respond) {
        actions.bindIfFree(action, std::move(keys));
        actions.onPress(action, [cursor = Handle(*this), respond = std::move(respond)] {
            if (cursor && cursor->playground_) respond(*cursor);
        });
    };
    on("choose", {Key::mouseLeft, Key::enter, Key::padA},
       [](TurnCursor& cursor) { cursor.choose(true); });
    on("move only", {Key::mouseRight, Key::padX}, [](TurnCursor& cursor) { cursor.choose(false); });
    on("wait", {Key::period, Key::padB}, [](TurnCursor& cursor) { cursor.order(Order::wait()); });
    for (const auto& [action, direction] : directions) {
        on(action, {}, [way = direction](TurnCursor& cursor) {
            cursor.tapped_ += way;
            if (!cursor.subject_) cursor.order(Order::halt());
        });
    }
    on("next member", {Key::tab, Key::padY}, [](TurnCursor& cursor) { cursor.changeParty(true); });
    on("follow", {Key::f, Key::padBack}, [](TurnCursor& cursor) { cursor.changeParty(false); });
}

const GridCell* TurnCursor::picked() const {
    return subject_ && picked_ ? &grid_.cells[*picked_] : nullptr;
}
const std::string& TurnCursor::caption() const { return label_->text(); }

void TurnCursor::changeParty(bool toNext) {
    const SpriteList members = Party::membersIn(*playground_);
    const auto* party = playground_->agency().find<Party>();
    if (party == nullptr || members.size() < 2) return;
    const Sprite* current = subject_ ? subject_.get() : playground_->hero();
    const auto index =
        static_cast<std::size_t>(std::ranges::find(members, current) - members.begin());
    playground_->post<LeadCommand>(*members[(index + (toNext ? 1 : 0)) % members.size()],
                                   party->isTogether() == toNext);
}

// While no one is awaited, any order is a halt.
void TurnCursor::order(const Order& order) {
    if (subject_) return playground_->post<OrderCommand>(*subject_, order);
    for (Sprite* each : Party::membersIn(*playground_)) {
        if (const auto* orders = each->agency().find<Orders>();
            orders != nullptr && orders->travelGoal())
            playground_->post<OrderCommand>(*each, Order::halt());
    }
}

void TurnCursor::choose(bool takesOffer) {
    // The press may have come in the same frame as the move that led to it.
    followTheTurn();
    if (!subject_) return order(Order::halt());
    followTheKeys({});
    followThePointer();
    if (const GridCell* cell = picked()) {
        order(takesOffer && cell->thing ? Order::use(*cell->thing) : Order::moveTo(cell->site()));
    } else if (farGoal_ && !farWay_.empty()) {
        order(Order::travelTo(*farGoal_));
    }
}

void TurnCursor::followTheTurn() {
    constexpr Tick ticksBetweenGrids = 10;
    const SpriteList awaited = Timekeeper::awaitedIn(*playground_);
    Sprite* subject = awaited.empty() ? nullptr : awaited.front();
    if (std::ranges::contains(awaited, playground_->hero())) subject = playground_->hero();
    const bool isNew = std::exchange(subject_, Handle(subject)).get() != subject;
    // In a local mode the world goes on meanwhile.
    const Tick age = playground_->now() - madeAt_;
    if (subject == nullptr || !(isNew || age >= (playground_->isWaiting() ? 1 : ticksBetweenGrids)))
        return;
    const std::optional<Vec2> before =
        !isNew && picked_ ? std::optional(grid_.cells[*picked_].site()) : std::nullopt;
    grid_ = MoveGrid::of(*subject);
    madeAt_ = playground_->now();
    const GridCell* same = before ? grid_.cellAt(*before) : nullptr;
    picked_ = same != nullptr ? static_cast<std::size_t>(same - grid_.cells.data()) : 0;
    farGoal_.reset();
    if (!isNew) return;
    shownFor_ = {};
    if (playground_->camera().followed() != nullptr) playground_->camera().follow(*subject);
}

void TurnCursor::followThePointer() {
    Hand& hand = world_.hand();
    if (std::exchange(pointer_, hand.position()) != hand.position()) isByKeys_ = false;
    if (isByKeys_) return;
    picked_.reset();
    const Vec2 ground = hand.pointerIn(*playground_);
    if (hand.hovered() == nullptr || hand.isOverInterface() || hand.carried() != nullptr)
        return farGoal_.reset();
    const auto* pointed = dynamic_cast<const Sprite*>(hand.hovered());
    const GridCell* cell = pointed != nullptr ? grid_.cellOf(*pointed) : nullptr;
    if (cell == nullptr) cell = grid_.cellAt(ground, 0.25);
    if (cell != nullptr) {
        picked_ = static_cast<std::size_t>(cell - grid_.cells.data());
        farGoal_.reset();
    } else if (!farGoal_ || farGoal_->distanceTo(ground) > 0.1) {
        farGoal_ = ground;
        farWay_ = isInRange(ground) ? Orders::wayTo(*subject_, ground) : std::vector<Vec2>();
    }
}

void TurnCursor::followTheKeys(Seconds dt) {
    Vec2 held;
    for (const auto& [action, direction] : directions)
        held += direction * world_.actions().strength(action);
    const Vec2 tapped = std::exchange(tapped_, {});
    repeatIn_ -= dt;
    // A stick is pressed before it is pushed far enough to mean anything.
    const bool isPushed = held.length() >= 0.5;
    const bool isTap = tapped != Vec2{} && held == Vec2{};
    if (!isPushed && !isTap) {
        repeatIn_ = {};
    } else if (isTap || repeatIn_ <= Seconds()) {
        picked_ = neighbourOf(grid_, isByKeys_ ? picked_.value_or(0) : 0,
                              (isTap ? tapped : held).normalized());
        repeatIn_ = 0.2s;
        isByKeys_ = true;
        pointer_ = world_.hand().position();
        farGoal_.reset();
    }
}

std::string TurnCursor::describePick() const {
    const auto text = [&](std::string_view key) {
        return playground_->text(key);
    };
    const GridCell* cell = picked();
    if (cell == nullptr) {
        if (!farGoal_ || farWay_.empty()) return {};
        const double length = lengthAlong(farWay_);
        return fmt::format(
            "{}  ·  {:.0f} s", text("travel"),
            std::ceil(turns::timeToWalk(*subject_, length,
                                        grid_.shape.paceFor(turns::legOfTravel(grid_.shape)))
                          .count()));
    }
    if (const Offer* offer = cell->thing ? Offer::of(*cell->thing) : nullptr) {
        const std::string what =
            cell->thing->name().empty() ? "" : " " + text(inWords(cell->thing));
        const Seconds approach = offer->isInRange(*subject_, *cell->thing) ? 0s : cell->duration;
        return fmt::format("{}{}  ·  {:.1f} s", text(cell->verb), what,
                           (approach + offer->durationFor(*subject_)).count());
    }
    if (cell == grid_.cells.data()) return text("wait");
    const char* const slowly = cell->pace < 0.8 ? "step" : "walk";
    return fmt::format("{}  ·  {:.1f} s", text(cell->isRun ? "run" : slowly),
                       cell->duration.count());
}

void TurnCursor::show(Label& label, std::string words, Vec2 ground, double below) {
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] += 'A' - 'a';
    label.setText(std::move(words));
    Morph& panel = *label.owner();
    panel.setVisible(!label.text().empty());
    const Vec2 wanted =
        playground_->transformTo(*this).apply(ground) + Vec2{-panel.size().x / 2, below};
    const Vec2 room = world_.size() - panel.size();
    panel.setPosition({std::max(8.0, std::min(wanted.x, room.x - 8)),
                       std::max(8.0, std::min(wanted.y, room.y - 8))});
}

void TurnCursor::showCaptions() {
    const Vec2 farEnd = farWay_.empty() ? Vec2{} : farWay_.back();
    show(*label_, subject_ ? describePick() : "", picked() != nullptr ? picked()->site() : farEnd,
         30);
    const auto* orders = subject_.find<Orders>();
    show(*warning_,
         orders != nullptr && shownFor_ < 3s ? playground_->text(orders->whyStopped()) : "",
         subject_ ? subject_->place() : Vec2{}, -120);
}

void TurnCursor::step(Seconds dt) {
    if (!playground_) return remove();
    followTheTurn();
    shownFor_ += dt;
    if (subject_) {
        followTheKeys(dt);
        followThePointer();
    }
    tapped_ = {};
    showCaptions();
}

// What is behind a wall or a tree shows faintly through it.
void TurnCursor::drawOn(Canvas& canvas) const {
    if (!subject_ || !playground_) return;
    const Canvas over = canvas.transformed(playground_->transformTo(*this));
    turns::paintGhost(over, grid_, picked());
    if (picked() == nullptr && farGoal_) turns::paintWay(over.faded(0.5), farWay_, theme::text);
}

void TurnCursor::paintGround(Canvas& canvas) const {
    if (!subject_) return;
    turns::paintGrid(canvas, grid_, picked(), shownFor_);
    if (picked() == nullptr && farGoal_) turns::paintWay(canvas, farWay_, theme::text);
}

}  // namespace errant
