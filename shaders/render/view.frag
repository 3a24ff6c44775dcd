#version 330 core
// Draws the world in the window. Positions are in squares from the corner of the picture; a square
// is one cell, or a block of them when the view is far away.

uniform sampler2D squares;
uniform vec2 square_count;
uniform vec2 centre_pixel;
uniform vec2 centre_square;
uniform float square_pixels;
// As in Lattice.
uniform float slant, row_height;
// Added to a square's number, this gives a multiple of `bold_every` where a bold line is. That is even.
uniform vec2 to_bold;
uniform float bold_every;
// Left, top, right and bottom.
uniform vec4 grid_edges;
uniform float line_width;
uniform vec3 background, lines, outside;

out vec4 pixel;

bool within(vec2 place, vec4 edges) {
    return all(greaterThanEqual(place, edges.xy)) && all(lessThan(place, edges.zw));
}

// While the view moves, it can run ahead of the picture.
bool pictured(vec2 place) {
    return within(place, vec4(0, 0, square_count));
}

// Defines `vec3 colour_at(vec2 place)`.
#include "chosen_view.glsl"

void main() {
    vec2 offset = (gl_FragCoord.xy - centre_pixel) * vec2(1, -1) / square_pixels;
    float rows = offset.y / row_height;
    pixel = vec4(colour_at(centre_square + vec2(offset.x + rows * slant, rows)), 1);
}
