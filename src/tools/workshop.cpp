#include "tools/workshop.hpp"

#include "tools/content_form.hpp"

#include <errant/content/content.hpp>
#include <errant/content/traits.hpp>
#include <errant/core/types.hpp>

namespace errant::tools {

Workshop::Workshop(Tools& root, World& world, Playground& playground, Tools::Options options)
    : root_(root),
      world_(world),
      options_(std::move(options)),
      editor_(playground),
      history_(playground) {
    if (!options_.show) {
        options_.show = [this](std::unique_ptr<Playground> rewound) {
            this->playground().remove();
            world_.adopt(std::move(rewound)).goBehind();
        };
    }
    editor_.beforeEachChange([this] { playOn(); });
}

const Content* Workshop::content() const {
    return dynamic_cast<const Content*>(playground().content().get());
}

Morph* Workshop::selected() const { return selected_ ? editor_.morphWithId(*selected_) : nullptr; }

void Workshop::select(const Morph* morph) {
    selected_ = morph != nullptr ? std::optional(morph->id()) : std::nullopt;
}

void Workshop::goTo(Morph& morph) {
    select(&morph);
    const auto* sprite = dynamic_cast<const Sprite*>(&morph);
    if (sprite == nullptr || sprite->stage() != &playground()) return;
    if (!clearArea_.grown(-40).contains(playground().transformTo(root_).apply(sprite->place())))
        playground().lens().center = sprite->place();
}

std::string Workshop::shortName(std::string name) {
    for (const std::string_view common : {"errant::", "tools::", "(anonymous namespace)::"}) {
        for (std::size_t at = name.find(common); at != std::string::npos; at = name.find(common))
            name.erase(at, common.size());
    }
    return name;
}

std::string Workshop::classOf(const Described& object) const {
    return shortName(types().nameOf(object));
}

std::string Workshop::titleOf(const Morph& morph) const {
    if (!morph.name().empty()) return morph.name();
    const auto* sprite = dynamic_cast<const Sprite*>(&morph);
    const std::string_view id = sprite != nullptr ? sprite->templateId() : "";
    return id.empty() ? classOf(morph) : std::string(baseOf(id));
}

void Workshop::tell(Message message) {
    // Long enough to read.
    message.until = world_.now() + 3 * ticksPerSecond + 3 * static_cast<Tick>(message.text.size());
    message_ = std::move(message);
}

void Workshop::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (...) {
        tell({currentErrorMessage(), true});
    }
}

Menu& Workshop::offer(std::string title, std::vector<Menu::Choice> choices, const Morph* anchor) {
    for (Menu::Choice& choice : choices) {
        if (!choice.action) continue;
        choice.action = [this, action = std::move(choice.action)] {
            attempt(action);
        };
    }
    const Vec2 corner = anchor != nullptr
                            ? anchor->transformTo(root_).apply({0, anchor->size().y + 4})
                            : world_.hand().pointerIn(root_);
    return root_.add<Menu>(std::move(title), std::move(choices),
                           Rect{{}, root_.size()}.nearestTo(corner));
}

void Workshop::ask(std::string question, std::vector<Menu::Choice> answers) {
    Menu& menu = offer(std::move(question), std::move(answers));
    menu.setPosition((root_.size() - menu.size()) / 2);
}

void Workshop::setBrush(Brush brush) {
    brush_ = std::move(brush);
    message_ = {};
    if (brush_.kind == Brush::Kind::thing) say("Click to place " + brush_.id + ". Escape ends it.");
    if (brush_.kind >= Brush::Kind::wall)
        say("Drag a rectangle, or click each corner and then the first again. Shift does not "
            "snap.");
}

void Workshop::setPaused(bool paused) {
    hasPaused_ = paused;
    playground().setPaused(paused);
}

void Workshop::stepOneTick() {
    if (history_.isReplaying() || history_.sought())
        return seek(history_.sought().value_or(playground().now()) + 1);
    setPaused(true);
    noticeCatchingUp();
    playground().tick();
}

void Workshop::seek(Tick tick) {
    setPaused(true);
    history_.seek(std::clamp(tick, history_.firstTick(), history_.lastTick()));
}

void Workshop::pursue() {
    constexpr Seconds budget = tickLength * 0.7;
    if (history_.sought()) playground().setPaused(true);
    if (std::unique_ptr<Playground> rewound = history_.pursue(budget)) {
        Playground& former = playground();
        Playground& next = *rewound;
        next.setPaused(true);
        next.setPace(former.pace());
        next.lens() = former.lens();
        next.camera().setZoom(former.camera().zoom());
        // The camera moves on the world's clock, so the past has not kept it up.
        if (Sprite* followed = next.camera().followed()) {
            next.camera().setCenter(followed->place());
            next.camera().follow(*followed);
        } else {
            next.camera().setCenter(former.camera().center());
        }
        isRewound_ = true;
        options_.show(std::move(rewound));
        editor_.follow(next);
    }
    noticeCatchingUp();
}

// Even if the game throws, the rewind is over.
void Workshop::goOn(bool isChanged) {
    const struct Ending {
        bool& flag;
        ~Ending() { flag = false; }
    } ending{isRewound_};
    if (options_.goesOn) options_.goesOn(isChanged);
}

void Workshop::noticeCatchingUp() {
    if (isRewound_ && !history_.isReplaying()) goOn(false);
}

void Workshop::playOn() {
    goOn(true);
    if (editor_.stepsInFuture() > 0) say("The edits that came after this tick are dropped");
    editor_.forgetFuture();
    history_.playOn();
}

void Workshop::leave() {
    noticeCatchingUp();
    if (isRewound_ || history_.sought()) playOn();
    if (std::exchange(hasPaused_, false)) playground().setPaused(false);
    playground().lens() = {};
    editor_.endGesture();
    brush_ = {};
}

}  // namespace errant::tools
