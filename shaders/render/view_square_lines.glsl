// The lines between square cells. A line takes the first whole pixels of a cell, so all lines are
// equally sharp at any zoom.

uniform vec3 bold_lines;

struct Spot {
    vec2 cell;
    // In pixels, to the middle of the nearest line each way.
    vec2 to_edges;
    vec3 line_colour;
};

Spot spot_at(vec2 place) {
    // This keeps rounding errors from deciding about a pixel whose centre is on an edge.
    place += 0.013 / square_pixels;
    vec2 cell = floor(place);
    vec2 before = floor((place - cell) * square_pixels) + 0.5;
    vec2 after = floor((cell + 1.0 - place) * square_pixels) + 0.5;
    vec2 bold = step(before, vec2(line_width)) * step(mod(cell + to_bold + 0.5, bold_every), vec2(1));
    return Spot(cell, min(abs(before - line_width / 2.0), after + line_width / 2.0),
                mix(lines, bold_lines, max(bold.x, bold.y)));
}
