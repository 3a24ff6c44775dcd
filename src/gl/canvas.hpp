#pragma once

#include "gl/handle.hpp"
#include "gl/program.hpp"
#include "gl/texture.hpp"

#include <cstddef>
#include <set>
#include <span>
#include <utility>

namespace tessera::gl {

/// Runs fragment programs over textures and the window. It belongs to the context that made it.
class Canvas {
public:
    Canvas();

    /// Output n of the program goes to layer n of an array texture.
    void draw(const Program& program, Texture& target, const Area& area);
    /// `area` is in the window's pixels, from its bottom-left corner.
    void draw_to_window(const Program& program, const Area& area);
    void clear(Texture& target);
    /// Makes the window the target of whatever draws next.
    static void target_window();
    /// The same, and fills it with a colour.
    static void clear_window(glm::vec4 colour);
    /// Only an area of it. A software renderer does this many times faster than it draws one.
    static void clear_window(glm::vec4 colour, const Area& area);
    /// Copies an area to `place` in another texture of the same format.
    void copy(const Texture& source, const Area& area, Texture& target, glm::ivec2 place);
    /// Tightly packed texels, layer after layer.
    void download(const Texture& source, const Area& area, std::span<std::byte> texels);

private:
    void attach_for_drawing(Texture& target);
    void attach_for_reading(const Texture& source, int layer);
    void cover(const Program& program, const Area& area);

    Handle drawing_;
    Handle reading_;
    Handle vertices_;
    int attached_layers_ = 0;
    /// The formats and numbers of layers that the driver has agreed to draw to.
    std::set<std::pair<TextureFormat, int>> drawable_;
};

} // namespace tessera::gl
