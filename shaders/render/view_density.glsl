// From far away: each square is shaded by how full it is. Even one live cell is lit, and the
// rest of the range goes to densities of up to 20%, where the quiet and busy parts of a soup differ.

uniform vec3 sparse, dense;

vec3 colour_at(vec2 place) {
    float density = pictured(place) ? texelFetch(squares, ivec2(place), 0).r : 0.0;
    float fullness = sqrt(density);
    vec3 lit = mix(sparse, dense, smoothstep(0.3, 0.8, fullness));
    vec3 empty = within(place, grid_edges) ? background : outside;
    return density > 0.0 ? mix(background, lit, min(0.3 + 3.5 * density, 1.0)) : empty;
}
