// A frame of 10,000 moving sprites, all in view, sorted by y, each of four squares at four heights.

#include "bench.hpp"

#include <errant/errant.hpp>
#include <errant/graphics/display_list.hpp>
#include <errant/platform/window.hpp>

#include <fmt/core.h>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Vertex.hpp>

using namespace errant;

namespace {

constexpr int spriteCount = 10'000;
constexpr Vec2 frameSize{1280, 720};
constexpr std::array<double, 4> heights{0, 0.6, 1.2, 1.8};
constexpr double half = 0.4;
constexpr Color green = Color::hex(0x4a7445);

struct Pace {
    Vec2 place;
    Vec2 stride;
    int ticks = 0;

    Vec2 advance() { return place += stride * (ticks++ / 30 % 2 == 0 ? 1 : -1); }
};

class Pacer : public Sprite {
public:
    Pacer(const Pace& pace, const Look& stack) : pace_(pace) {
        setLook(stack);
        setCastsShadow(false);
        setPosition(pace.place);
    }
    void step(Seconds /*dt*/) override { setPosition(pace_.advance()); }

private:
    Pace pace_;
};

// All four squares of a sprite go in one call, from the stack, with no transform to set.
void drawWithSfml(sf::RenderWindow& window, std::vector<Pace>& paces, const Scene& scene) {
    std::ranges::sort(paces, {}, [](const Pace& pace) { return pace.place.y; });
    window.clear();
    std::array<sf::Vertex, 6 * heights.size()> vertices;
    for (const Pace& pace : paces) {
        auto* out = vertices.begin();
        for (const double height : heights) {
            const Vec2 center = frameSize / 2 + scene.project(pace.place, height);
            const auto corners =
                Rect::around(center, half * scene.zoom * (1 + scene.lean * height)).corners();
            for (const std::size_t i : {0U, 1U, 2U, 0U, 2U, 3U}) {
                out->position = {static_cast<float>(corners[i].x),
                                 static_cast<float>(corners[i].y)};
                out->color.g = green.g;
                ++out;
            }
        }
        window.draw(vertices.data(), vertices.size(), sf::Triangles);
    }
    window.display();
}

}  // namespace

void bench::frame(const Report& report) {
    World world(frameSize);
    auto& playground = world.add<Playground>();
    playground.camera().setZoom(6);
    std::vector<LookPart> squares;
    squares.reserve(heights.size());
    for (const double height : heights) {
        squares.emplace_back(LookSlice{.shape = ConvexPolygon::rectangle({2 * half, 2 * half}),
                                       .height = height,
                                       .color = green});
    }
    const Look stack(squares);
    Random random(1);
    std::vector<Pace> paces;
    for (int i = 0; i < spriteCount; ++i) {
        paces.push_back({{random.between(-100, 100), random.between(-55, 55)},
                         {random.between(-0.05, 0.05), random.between(-0.05, 0.05)}});
        playground.add<Pacer>(paces.back(), stack);
    }

    Window window(world, "Errant");
    sf::RenderWindow peerWindow({1280, 720}, "SFML");
    const Scene scene = playground.camera().scene(frameSize, 1);
    Result result =
        compare({.name = "10k", .peer = "SFML", .goal = 2, .unit = "frame"}, 30,
                {.work = [&] { window.present(0.5); }, .prepare = [&] { world.tick(); }},
                {.work = [&] { drawWithSfml(peerWindow, paces, scene); },
                 .prepare =
                     [&] {
                         for (Pace& pace : paces) pace.advance();
                     }});
    DisplayList list;
    world.draw(list);
    result.check =
        fmt::format("{} / {} triangles", list.triangleCount(), paces.size() * heights.size() * 2);
    report(result);
}
