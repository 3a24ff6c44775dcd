// From far away: each square is shaded by how full it is, as far_view.hpp says.

uniform vec3 sparse, dense;
uniform float gain;
// Under a rule of more than two states, a square has the colour of one of its own.
uniform bool of_states;
uniform sampler2D states, by_state;

vec3 colour_at(vec2 place) {
    float density = pictured(place) ? texelFetch(squares, ivec2(place), 0).r : 0.0;
    if (density == 0.0) {
        return within(place, grid_edges) ? background : outside;
    }
    vec3 lit = mix(sparse, dense, smoothstep(0.3, 0.8, sqrt(density)));
    if (of_states) {
        lit = texelFetch(by_state, ivec2(texelFetch(states, ivec2(place), 0).r * 255.0 + 0.5, 0), 0).rgb;
    }
    return mix(background, lit, min(0.3 + gain * density, 1.0));
}
