#pragma once

#include "gl/texture.hpp"
#include "ui/widgets/box.hpp"
#include "workspace/workspace.hpp"

namespace tessera::ui {

/// A small map of a large world while part of it is out of sight. A click goes there.
class MinimapCard {
public:
    /// `view` is the part of the window that shows the cells.
    void draw(Workspace& workspace, const Box& view);

private:
    void paint(const Minimap& map, const StateColours& colours);

    std::shared_ptr<gl::Texture> texture_;
    /// What the texture shows.
    std::shared_ptr<const Minimap> painted_;
    const Palette* palette_ = nullptr;
};

} // namespace tessera::ui
