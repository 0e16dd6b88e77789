#include <errant/graphics/canvas.hpp>
#include <errant/graphics/display_list.hpp>
#include <errant/morphic/world.hpp>

namespace errant {

World::World(Vec2 pixels)
    : Stage(firstInterfaceId),
      actions_([this](std::string_view action, double strength) { tellStages(action, strength); }),
      hand_(add<Hand>(*this)) {
    const auto kept = std::make_shared<std::string>();
    clipboard_ = {.read = [kept] { return *kept; },
                  .write = [kept](const std::string& text) { *kept = text; }};
    resize(pixels);
}

World::~World() { destroySubmorphs(); }

void World::resize(Vec2 pixels) {
    setSize(pixels / uiScale_);
    pixels_ = pixels;
    tellSubmorphsOfResize();
}

void World::setUiScale(double scale) {
    FieldRange{.least = 0.25, .most = 8}.check(scale, "the UI scale");
    hand_->setPosition(hand_->position() * (uiScale_ / scale));
    uiScale_ = scale;
    resize(pixels_);
}

void World::draw(DisplayList& list, double blend) {
    const Deferral deferral;
    setBlend(blend);
    hand_->comeToFront();
    hand_->updateHover();
    settleLayout();
    list.beginFrame(pixels_);
    drawAll(Canvas(list));
}

Morph* World::morphAtPoint(Vec2 point) {
    settleLayout();
    return morphAt(point * uiScale_);
}

void World::tellStages(std::string_view action, double strength) {
    for (const Handle<Stage>& stage : innerStages()) {
        if (!stage) continue;
        stage->deliver(*stage, {.kind = EventKind::action,
                                .position = hand_->pointerIn(*stage),
                                .strength = strength,
                                .text = std::string(action)});
    }
}

}  // namespace errant
