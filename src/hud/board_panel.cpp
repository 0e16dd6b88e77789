#include "hud/choice_row.hpp"
#include "hud/hero_part.hpp"

#include <errant/graphics/canvas.hpp>
#include <errant/hud/board_panel.hpp>

#include <cmath>

namespace errant {

BoardPanel::BoardPanel(World& world, Playground& playground)
    : world_(world), playground_(playground) {
    auto& card = add<Pinned>(Vec2{0.5, 0})
                     .add<ColumnLayout>(LayoutStyle{.gap = 6,
                                                    .padding = 14,
                                                    .alignment = Alignment::center,
                                                    .background = theme::panel.withAlpha(0.95)});
    status_ =
        &card.add<Label>("", TextStyle{.size = 20, .color = theme::accent, .font = Font::bold()});
    rules_ = &card.add<Label>("", TextStyle{.size = 14, .alignment = Alignment::center});
    hint_ = &card.add<Label>(
        playground.text("Yours are the light pieces. Escape resigns."),
        TextStyle{.size = 13, .color = theme::dimText, .alignment = Alignment::center});
    playground.lendGroundTo(*this);
    setVisible(false);
}

void BoardPanel::ownerResized() {
    // From the side of the window to the text: past a `HealthPanel`, a gap and the card's padding.
    constexpr double inset = 262;
    for (Label* label : {rules_, hint_}) {
        TextStyle style = label->style();
        style.wrapWidth = std::clamp(world_.size().x - 2 * inset, 160.0, 420.0);
        label->setStyle(std::move(style));
    }
}

GameBoard* BoardPanel::board() const {
    const auto* playing = hud::herosOwn<PlayAtBoard>(playground_);
    return playing != nullptr ? playing->board() : nullptr;
}

std::vector<BoardMove> BoardPanel::openMoves() const {
    const GameBoard* table = board();
    const bool isOwnTurn = table != nullptr && table->isUnderWay() &&
                           table->state().turn == table->sideOf(*playground_->hero());
    return isOwnTurn ? table->rules().movesIn(table->state()) : std::vector<BoardMove>();
}

const char* BoardPanel::status() const {
    const GameBoard& table = *board();
    if (isResigning_) return "Again to resign";
    if (table.isUnderWay()) return openMoves().empty() ? "Their move" : "Your move";
    if (!hud::herosOwn<PlayAtBoard>(playground_)->isFinished()) return "Take your seat";
    if (table.winner() == GameBoard::Side::none) return "A draw";
    return table.winner() == table.sideOf(*playground_->hero()) ? "You win" : "You lose";
}

// By the lens, since the camera is saved with the game.
void BoardPanel::drawViewIn(Seconds dt) {
    const double before = closeness_;
    closeness_ = std::clamp(closeness_ + (isVisible() ? 1.6 : -2.2) * dt.count(), 0.0, 1.0);
    if (closeness_ == 0 && before == 0) return;
    const Camera& camera = playground_->camera();
    const double share = ease(Easing::inOut, closeness_);
    const double zoom = std::lerp(camera.zoom(), world_.pixels().y * 0.23 / boardSize_, share);
    Playground::Lens& lens = playground_->lens();
    lens.center =
        closeness_ > 0 ? std::optional(lerp(camera.center(), focus_, share)) : std::nullopt;
    lens.zoom = closeness_ > 0 ? std::optional(zoom) : std::nullopt;
}

void BoardPanel::step(Seconds dt) {
    if (!playground_) return remove();
    const GameBoard* table = board();
    if (table != nullptr && !isVisible()) {
        world_.actions().releaseAll();
        isResigning_ = false;
    }
    hud::showWithKeyboard(*this, world_, table != nullptr);
    if (table != nullptr) {
        setSize(world_.size());
        boardSize_ =
            table->squareAt(0).size().x * std::max(1, table->state().size) * table->scale();
        focus_ = table->place() - Vec2{0, 0.6 * table->height() + 0.2 * boardSize_};
        status_->setText(playground_->text(status()));
        rules_->setText(playground_->text(table->rules().inWords()));
    }
    const std::vector<BoardMove> moves = openMoves();
    if (lifted_ && !std::ranges::contains(moves, *lifted_, &BoardMove::from)) lifted_.reset();
    const bool turnBegins = !std::exchange(isOwnTurn_, !moves.empty()) && !moves.empty();
    if (turnBegins && !std::ranges::contains(moves, cursor_, &BoardMove::from))
        cursor_ = moves[moves.size() / 2].from;
    drawViewIn(dt);
}

void BoardPanel::paintGround(Canvas& canvas) const {
    const GameBoard* table = board();
    if (table == nullptr) return;
    const Canvas top =
        canvas.transformed(table->placement()).raised(table->height() + 0.01).overlay();
    points_.clear();
    for (int square = 0; square < table->state().size * table->state().size; ++square)
        points_.push_back(top.toPixels(table->squareAt(square).center()) / world_.uiScale());
    const std::vector<BoardMove> moves = openMoves();
    if (moves.empty()) return;
    const double side = table->squareAt(0).size().x;
    const auto frame = [&](int square, double width, Color color) {
        top.at(table->squareAt(square).center())
            .outline(ConvexPolygon::rectangle({0.92 * side, 0.92 * side}), width * side, color);
    };
    for (const BoardMove move : moves) {
        if (move.from == move.to || move.from == lifted_.value_or(cursor_))
            top.circle(
                table->squareAt(move.to).center(), 0.15 * side,
                Color::hex(0x7dffb0).withAlpha(lifted_ || move.from == move.to ? 0.95 : 0.5));
    }
    frame(cursor_, 0.05, theme::text.withAlpha(0.8));
    if (lifted_) frame(*lifted_, 0.09, Color::hex(0x7dffb0));
}

bool BoardPanel::pointAt(Vec2 point) {
    if (points_.size() < 2) return false;
    const auto nearest =
        std::ranges::min_element(points_, {}, [&](Vec2 each) { return each.distanceTo(point); });
    if (nearest->distanceTo(point) > 0.75 * points_[0].distanceTo(points_[1])) return false;
    cursor_ = static_cast<int>(nearest - points_.begin());
    return true;
}

void BoardPanel::takeSquare() {
    const std::vector<BoardMove> moves = openMoves();
    const BoardMove move{lifted_.value_or(cursor_), cursor_};
    if (std::ranges::contains(moves, move))
        playground_->post<BoardCommand>(*playground_->hero(), move);
    lifted_ = move.from != move.to || !lifted_ ? std::optional(cursor_) : std::nullopt;
}

bool BoardPanel::wantsEvent(const Event& event) const {
    if (event.kind == EventKind::focusGained) return event.key != Key::tab;
    return event.kind == EventKind::pointerDown || event.kind == EventKind::pointerMove ||
           (event.kind == EventKind::keyDown &&
            hud::meaningOf(event.key, world_.actions(), true) != hud::PanelKey::none);
}

void BoardPanel::handleEvent(const Event& event) {
    using enum hud::PanelKey;
    if (board() == nullptr) return;
    const bool isPress = event.kind == EventKind::pointerDown;
    if ((isPress || event.kind == EventKind::pointerMove) && pointAt(event.position) && isPress)
        takeSquare();
    if (!isPress && event.kind != EventKind::keyDown) return;
    const hud::PanelKey key = isPress ? none : hud::meaningOf(event.key, world_.actions(), true);
    if (std::exchange(isResigning_, key == leave) && key == leave)
        playground_->post<BoardCommand>(*playground_->hero(), std::nullopt);
    if (key == choose) takeSquare();
    const Vec2 way{(key == right ? 1.0 : 0.0) - (key == left ? 1.0 : 0.0),
                   (key == down ? 1.0 : 0.0) - (key == up ? 1.0 : 0.0)};
    if (way == Vec2{} || std::cmp_greater_equal(cursor_, points_.size())) return;
    if (const std::optional<std::size_t> next = nextPointTowards(points_, pointOf(cursor_), way))
        cursor_ = static_cast<int>(*next);
}

}  // namespace errant
