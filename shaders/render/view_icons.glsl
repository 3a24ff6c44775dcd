// From close by, under a rule with icons: each cell is its state's icon, between the grid's lines.

// A square for each state, in rows of 16.
uniform sampler2D icons;
uniform float icon_side;

vec3 icon_at(float state, vec2 inside) {
    vec2 texel = vec2(mod(state, 16), floor(state / 16)) * icon_side +
                 clamp(inside * icon_side, 0.5, icon_side - 0.5);
    return texture(icons, texel / vec2(textureSize(icons, 0))).rgb;
}

vec3 colour_at(vec2 place) {
    vec2 cell = floor(place);
    float state = pictured(cell) ? floor(texelFetch(squares, ivec2(cell), 0).a * 255 + 0.5) : 0;
    // The icon lies within the lines. Two samples keep a small one smooth.
    vec2 inside = (place - cell - 0.5) * square_pixels / (square_pixels - line_width) + 0.5;
    float spread = 0.25 / square_pixels;
    vec3 colour = (icon_at(state, inside - spread) + icon_at(state, inside + spread)) / 2;
    vec2 to_edges = (0.5 - abs(place - cell - 0.5)) * square_pixels;
    float on_line = clamp(line_width / 2 + 0.5 - min(to_edges.x, to_edges.y), 0, 1);
    return within(cell + 0.5, grid_edges) ? mix(colour, lines, on_line) : outside;
}
