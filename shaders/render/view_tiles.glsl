// From close by: each cell is a tile with rounded corners.

#include "view_shapes.glsl"
#include "view_square_lines.glsl"

vec3 colour_at(vec2 place) {
    Spot spot = spot_at(place);
    float radius = 0.24 * square_pixels;
    float to_shape = radius - length(max(radius - spot.to_edges, 0.0));
    to_shape = tile_or_dot(spot.cell, to_shape, length(square_pixels / 2.0 - spot.to_edges));
    return cell_colour(spot.cell, min(spot.to_edges.x, spot.to_edges.y), to_shape, spot.line_colour);
}
