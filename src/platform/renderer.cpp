#include "platform/renderer.hpp"

#include <errant/core/error.hpp>

#include <SFML/Graphics/RenderTexture.hpp>

namespace errant {
namespace {

static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                  offsetof(Vertex, color) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, u) == offsetof(sf::Vertex, texCoords),
              "a batch goes to SFML as it is");

// Pixels keep their coordinates, and the viewport cuts off the rest.
sf::View viewOf(const Rect& clip, Vec2 frame) {
    const auto toFloats = [](Vec2 corner, Vec2 size) {
        return sf::FloatRect(sf::Rect<double>(corner.x, corner.y, size.x, size.y));
    };
    const auto rounded = [](Vec2 point) {
        return Vec2{std::round(point.x), std::round(point.y)};
    };
    const auto share = [&](Vec2 point) {
        return Vec2{point.x / frame.x, point.y / frame.y};
    };
    const Rect whole{rounded(clip.min), rounded(clip.max)};
    sf::View view(toFloats(whole.min, whole.size()));
    view.setViewport(toFloats(share(whole.min), share(whole.size())));
    return view;
}

}  // namespace

sf::ContextSettings Renderer::settings() {
    sf::ContextSettings settings;
    settings.antialiasingLevel = std::min(4U, sf::RenderTexture::getMaximumAntialiasingLevel());
    return settings;
}

void Renderer::upload(Atlas& atlas) {
    const auto [first, end] = atlas.takeChangedRows();
    if (first >= end) return;
    if (const auto height = static_cast<unsigned>(atlas.height()); atlas_.getSize().y != height) {
        if (!atlas_.create(Atlas::width, height))
            throw Error("the graphics driver refused a texture 4096 pixels wide");
        atlas_.setSmooth(true);
    }
    const Color* row = atlas.pixels().data() + std::ptrdiff_t{first} * Atlas::width;
    atlas_.update(reinterpret_cast<const sf::Uint8*>(row), Atlas::width,
                  static_cast<unsigned>(end - first), 0, static_cast<unsigned>(first));
}

void Renderer::render(DisplayList& list, sf::RenderTarget& target) {
    upload(list.atlas());
    target.clear(sf::Color(15, 22, 32));
    sf::RenderStates states(sf::BlendMode(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha));
    std::optional<Rect> clip;
    for (const Batch& batch : list.batches()) {
        const Vec2 room = batch.clip().size();
        if (batch.vertices().empty() || room.x < 1 || room.y < 1) continue;
        if (std::exchange(clip, batch.clip()) != batch.clip())
            target.setView(viewOf(batch.clip(), list.size()));
        states.texture = batch.isTextured() ? &atlas_ : nullptr;
        target.draw(reinterpret_cast<const sf::Vertex*>(batch.vertices().data()),
                    batch.vertices().size(), sf::Triangles, states);
    }
}

}  // namespace errant
