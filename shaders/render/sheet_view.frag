#version 330 core
// Draws one world of a RuleSheet in the window, as a square with round corners.

uniform sampler2D cells;
uniform vec2 first_texel, texel_size;
uniform vec2 centre_pixel;
uniform float half_side, rounding, cell_pixels;
// As in Lattice.
uniform float slant, row_height;
uniform vec3 background, behind;
uniform float faintness;

#include "sheet_layout.glsl"

out vec4 pixel;

void main() {
    const float size = float(side);
    vec2 offset = (gl_FragCoord.xy - centre_pixel) * vec2(1, -1);
    float rows = offset.y / cell_pixels / row_height;
    vec2 place = mod(vec2(offset.x / cell_pixels + floor(rows) * slant, rows) + size / 2.0, size);
    // Only the pixels that lie across the edge of a cell are blended, so cells are crisp and even.
    vec2 edge = floor(place + 0.5);
    vec2 sampled = clamp(edge + clamp((place - edge) * cell_pixels, -0.5, 0.5), 0.5, size - 0.5);
    vec3 colour = textureLod(cells, (first_texel + sampled) * texel_size, 0.0).rgb;
    colour = mix(colour, background, faintness);

    float outside = length(max(abs(offset) - half_side + rounding, 0.0)) - rounding;
    pixel = vec4(mix(colour, behind, clamp(outside + 0.5, 0.0, 1.0)), 1);
}
