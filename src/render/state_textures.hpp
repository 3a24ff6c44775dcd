#pragma once

#include "gl/texture.hpp"
#include "render/state_colours.hpp"

namespace tessera {

/// A rule's own colours and icons, as the window's shaders read them.
struct StateTextures {
    /// Icons lie in rows of this many.
    static constexpr int icons_across = 16;

    StateTextures(Rule shown_rule, const Palette& shown_theme);

    Rule rule;
    const Palette* theme;
    StateColours colours;
    /// A texel for each state.
    gl::Texture by_state;
    /// A square for each state, in its final colours, on the ground. The side is 0 without icons.
    gl::Texture icons;
    int icon_side = 0;
};

} // namespace tessera
