// From close by, under a hexagonal rule: each pixel belongs to the cell with the nearest centre.

#include "view_shapes.glsl"

// From a cell's centre to a place, as it is on the screen.
vec2 from_centre(vec2 cell, vec2 place) {
    vec2 offset = place - cell - 0.5;
    return vec2(offset.x - offset.y / 2.0, offset.y * row_height);
}

// Of a row's cells, the one nearest to a place.
vec2 nearest_in_row(float row, vec2 place) {
    return vec2(floor(place.x - (place.y - row - 0.5) / 2.0), row);
}

vec3 colour_at(vec2 place) {
    vec2 above = nearest_in_row(floor(place.y - 0.5), place);
    vec2 below = nearest_in_row(floor(place.y + 0.5), place);
    vec2 cell = length(from_centre(above, place)) < length(from_centre(below, place)) ? above : below;
    vec2 offset = abs(from_centre(cell, place));
    float to_edge = (0.5 - max(offset.x, offset.x / 2.0 + offset.y * row_height)) * square_pixels;
    return cell_colour(cell, to_edge, tile_or_dot(cell, to_edge, length(offset) * square_pixels), lines);
}
