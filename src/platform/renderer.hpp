#pragma once

#include <errant/graphics/display_list.hpp>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/ContextSettings.hpp>

namespace errant {

/// Sends the frames of one display list to the GPU, with one call for each batch.
class Renderer {
public:
    void render(DisplayList& list, sf::RenderTarget& target);

    /// With multisampling, as far as there is any.
    static sf::ContextSettings settings();

private:
    void upload(Atlas& atlas);

    sf::Texture atlas_;
};

}  // namespace errant
