// From close by: each cell is a tile with rounded corners.

#include "view_shapes.glsl"

vec3 colour_at(vec2 place) {
    vec2 cell = floor(place);
    vec2 to_edges = (0.5 - abs(place - cell - 0.5)) * square_pixels;
    float radius = 0.24 * square_pixels;
    float to_shape = radius - length(max(radius - to_edges, 0));
    return cell_colour(cell, min(to_edges.x, to_edges.y), to_shape);
}
