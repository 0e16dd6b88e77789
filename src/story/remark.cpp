#include <errant/graphics/canvas.hpp>
#include <errant/graphics/text.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/remark.hpp>

namespace errant {
namespace {

// By the key and not the text, so that it lasts as long in any language.
std::size_t ticksToRead(const Sentence& words) {
    return 130 + 3 * std::min<std::size_t>(words.key.size(), 200);
}

}  // namespace

Remark::Remark(Sentence words, std::optional<Vec2> place)
    : words_(std::move(words)), place_(place) {}

std::string Remark::inWords() const {
    return words_.inWords(playground(), [&](std::string_view blank) {
        return blank == "where" && place_ ? std::optional(directionsTo(playground(), *place_))
                                          : std::nullopt;
    });
}

void Remark::step(Seconds /*dt*/) {
    if (++age_ >= ticksToRead(words_)) agency().remove<Remark>();
}

void Remark::onDraw(const AboutToDraw& drawing) const {
    constexpr Color paper = Color::hex(0xf4ead5).withAlpha(0.94);
    const Sprite& own = sprite();
    if (words_.empty() || drawing.canvas.scene().zoom < 14) return;
    const double opacity =
        std::min({1.0, (age_ + 1) / 8.0, (static_cast<double>(ticksToRead(words_)) - age_) / 15});
    const Canvas over = drawing.canvas.raised(std::max(own.height(), own.look().top()) + 0.3)
                            .unturned()
                            .overlay()
                            .faded(opacity)
                            .scaled(1 / (drawing.canvas.scene().zoom * own.placement().scale()));
    const TextLayout text(inWords(), {.size = 13, .color = Color::hex(0x2a2230), .wrapWidth = 200});
    const Rect box = Rect::sized({-text.size().x / 2, -text.size().y - 15}, text.size());
    over.fill(box.grown(7), paper, 8);
    over.fill(ConvexPolygon{{-6, -8}, {6, -8}, {0, 0}}, paper);
    over.text(box.min, text);
}

void Remark::describe(Fields& fields) {
    fields("text", words_);
    if (fields.internal("place", place_) && place_)
        requireInRange(*place_, "the place of a remark");
    fields.internal("age", age_);
}

void Chatter::step(Seconds /*dt*/) {
    nap(ticksPerSecond - 1);
    if (remarks_.empty() || !random().chance(1 / std::max(1.0, every_.count())) ||
        agency().find<Remark>() != nullptr || agency().find<Attending>() != nullptr)
        return;
    agency().install<Remark>(random().pick(remarks_));
}

void Chatter::describe(Fields& fields) {
    fields("remarks", remarks_);
    fields("every", every_, {.least = 1, .most = 1e6});
}

}  // namespace errant
