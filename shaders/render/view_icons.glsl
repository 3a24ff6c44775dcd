// From close by, under a rule with icons: each cell is its state's icon, between the grid's lines.

#include "view_square_lines.glsl"

// A square for each state, in rows of 16.
uniform sampler2D icons;
uniform float icon_side;

vec3 icon_at(float state, vec2 inside) {
    vec2 texel = vec2(mod(state, 16.0), floor(state / 16.0)) * icon_side +
                 clamp(inside * icon_side, 0.5, icon_side - 0.5);
    return texture(icons, texel / vec2(textureSize(icons, 0))).rgb;
}

vec3 colour_at(vec2 place) {
    Spot spot = spot_at(place);
    vec2 cell = spot.cell;
    float state = pictured(cell) ? floor(texelFetch(squares, ivec2(cell), 0).a * 255.0 + 0.5) : 0.0;
    // The icon lies within the lines. Two samples keep a small one smooth.
    vec2 inside = (place - cell - 0.5) * square_pixels / (square_pixels - line_width) + 0.5;
    float spread = 0.25 / square_pixels;
    vec3 colour = (icon_at(state, inside - spread) + icon_at(state, inside + spread)) / 2.0;
    float on_line = clamp(line_width / 2.0 + 0.5 - min(spot.to_edges.x, spot.to_edges.y), 0.0, 1.0);
    return within(cell + 0.5, grid_edges) ? mix(colour, spot.line_colour, on_line) : outside;
}
