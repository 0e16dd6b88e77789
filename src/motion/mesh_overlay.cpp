#include <errant/motion/cartographer.hpp>
#include <errant/motion/journey.hpp>
#include <errant/motion/mesh_overlay.hpp>

namespace errant {
namespace {

constexpr double widestMeshShown = 600;
constexpr std::size_t mostPathsShown = 300;

void drawMesh(const Canvas& ground, NavMesh& mesh) {
    const double pixel = 1 / ground.pixelsPerUnit();
    std::vector<Canvas::Corner> fan;
    const Rect view = ground.visibleArea();
    mesh.forEachPolygon(
        view.cut(Rect::around(view.center(), widestMeshShown / 2)),
        [&](std::span<const Vec2> corners, double cost) {
            const Color dear = cost > 1 ? Color::hex(0xff6a4a) : Color::hex(0xffe14d);
            const Color tint =
                cost == 1 ? Color::hex(0x5ac8ff).withAlpha(0.13) : dear.withAlpha(0.25);
            fan.clear();
            for (std::size_t i = 2; i < corners.size(); ++i)
                fan.insert(fan.end(),
                           {{corners[0], tint}, {corners[i - 1], tint}, {corners[i], tint}});
            ground.triangles(fan);
            for (Vec2 last = corners.back(); const Vec2 corner : corners)
                ground.line(std::exchange(last, corner), corner, pixel,
                            Color::hex(0xbfe9ff).withAlpha(0.4));
        });
}

void drawPath(const Canvas& ground, const Sprite& traveller, const Journey& journey, Color color) {
    const double pixel = 1 / ground.pixelsPerUnit();
    Vec2 last = traveller.place();
    for (const Vec2 corner : journey.waypoints())
        ground.line(std::exchange(last, corner), corner, 2 * pixel, color);
    ground.circle(last, 3.5 * pixel, color);
}

}  // namespace

void MeshOverlay::step(Seconds /*dt*/) {
    auto* pointed = dynamic_cast<Sprite*>(world_.hand().hovered());
    if (pointed != nullptr && pointed->agency().find<DeepLoop>() != nullptr) subject_ = *pointed;
}

void MeshOverlay::drawOn(Canvas& canvas) const {
    auto* cartographer = playground_ ? playground_->agency().find<Cartographer>() : nullptr;
    if (cartographer == nullptr) return;
    const Canvas ground = canvas.transformed(playground_->transformTo(*this));
    SpriteList travellers = playground_->space().around(ground.visibleArea());
    std::erase_if(travellers,
                  [](const Sprite* each) { return each->agency().find<Journey>() == nullptr; });
    Sprite* subject = subject_ ? subject_.get() : playground_->hero();
    if (subject == nullptr && !travellers.empty()) subject = travellers.front();
    drawMesh(ground,
             cartographer->meshFor(subject != nullptr
                                       ? Cartographer::profileOf(CollisionEngine::bodyOf(*subject))
                                       : NavProfile{.radius = 0.3}));

    // By id, so that the same ones are shown from frame to frame.
    const EntityId oneIn = std::bit_ceil(travellers.size() / mostPathsShown + 1);
    for (const Sprite* each : travellers) {
        if (each == subject || each->id() % oneIn == 0)
            drawPath(ground, *each, each->agency().get<Journey>(),
                     each == subject ? Color::hex(0xffffff) : Color::hex(0xffc466).withAlpha(0.7));
    }
}

}  // namespace errant
