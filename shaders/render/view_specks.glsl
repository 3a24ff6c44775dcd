// Cells of a few pixels each. They are blended only across the pixel that two of them share, which
// keeps them sharp and of even size at any zoom.

vec3 colour_at(vec2 place) {
    vec2 seam = floor(place + 0.5);
    vec2 sharpened = seam + clamp((place - seam) * square_pixels, -0.5, 0.5);
    vec3 colour = textureLod(squares, sharpened / vec2(textureSize(squares, 0)), 0.0).rgb;
    return within(place, grid_edges) ? (pictured(place) ? colour : background) : outside;
}
