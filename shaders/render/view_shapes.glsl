// What tiles and hexagons share: a cell is a shape of its own colour, set in the grid's lines.

uniform bool trails;

// Where a cell has died, a trail is a small dot, which nobody takes for a live cell. This gives how
// far inside its shape a pixel is: that dot, or else the tile. All are in pixels.
float tile_or_dot(vec2 cell, float to_tile, float from_middle) {
    bool dead = trails && pictured(cell) && texelFetch(squares, ivec2(cell), 0).a < 0.5;
    return dead ? 0.17 * square_pixels + 0.7 * line_width - from_middle : to_tile;
}

// `to_edge` is how far the pixel is inside the cell, and `to_shape` inside the shape, in pixels.
vec3 cell_colour(vec2 cell, float to_edge, float to_shape, vec3 line_colour) {
    vec3 colour = pictured(cell) ? texelFetch(squares, ivec2(cell), 0).rgb : background;
    float closeness = smoothstep(4.0, 10.0, square_pixels / line_width);
    float on_line = clamp(line_width / 2.0 + 0.5 - to_edge, 0.0, 1.0) * closeness;
    float gap = line_width * mix(0.15, 0.5, closeness) + 0.02 * square_pixels * closeness;
    vec3 drawn = mix(mix(background, colour, clamp(to_shape - gap + 0.5, 0.0, 1.0)), line_colour, on_line);
    return within(cell + 0.5, grid_edges) ? drawn : outside;
}
