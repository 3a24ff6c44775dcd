// From close by, under a triangular rule. A triangle's base is two columns wide.

#include "view_shapes.glsl"

// From the tip of a cell's triangle to a place in its row: columns across, and rows towards its base.
vec2 from_tip(vec2 cell, vec2 place) {
    vec2 local = place - cell;
    bool points_up = mod(cell.x + cell.y + to_bold.x + to_bold.y + 0.5, 2.0) > 1.0;
    return vec2(abs(local.x - 0.5), points_up ? local.y : 1.0 - local.y);
}

// How far such a place lies inside the triangle, in columns.
float depth_of(vec2 offset) {
    return row_height * min(1.0 - offset.y, (offset.y - offset.x) / 2.0);
}

vec3 colour_at(vec2 place) {
    vec2 left = floor(place - vec2(0.5, 0.0));
    vec2 right = left + vec2(1.0, 0.0);
    vec2 cell = depth_of(from_tip(left, place)) > depth_of(from_tip(right, place)) ? left : right;
    vec2 offset = from_tip(cell, place);
    float to_edge = depth_of(offset) * square_pixels;
    float from_middle = length(vec2(offset.x, (offset.y - 2.0 / 3.0) * row_height)) * square_pixels;
    return cell_colour(cell, to_edge, tile_or_dot(cell, to_edge, from_middle), lines);
}
