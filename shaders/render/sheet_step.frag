#version 330 core
// Steps every world of a RuleSheet. A texel is a cell: its colour, and its state in place of alpha.

uniform sampler2D cells;
// Two rows for each world, one for each phase, and a column for each block of nine cells. A texel
// has whether the centre lives, the rule's last state, and whether the result is to be shown.
uniform sampler2D rules;
uniform int phase;
uniform vec3 background, newborn, old, trail, dying_first, dying_last;

// Defines `side`, which is a power of two, and `columns`.
#include "sheet_layout.glsl"

out vec4 stepped;

int as_byte(float channel) {
    return int(channel * 255.0 + 0.5);
}

int alive(int x, int y) {
    return int(as_byte(texelFetch(cells, ivec2(x, y), 0).a) == 1);
}

// It moves by at least one of the 256 levels, or it would never arrive.
vec3 towards(vec3 from, vec3 to, float share) {
    vec3 most = max(abs(to - from) * share, 1.0 / 255.0);
    return from + clamp(to - from, -most, most);
}

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    ivec2 corner = here & ~(side - 1);
    ivec2 low = corner | ((here - 1) & (side - 1));
    ivec2 high = corner | ((here + 1) & (side - 1));
    vec4 before = texelFetch(cells, here, 0);
    int state = as_byte(before.a);
    int block = alive(low.x, low.y) << 8 | alive(here.x, low.y) << 7 | alive(high.x, low.y) << 6 |
                alive(low.x, here.y) << 5 | int(state == 1) << 4 | alive(high.x, here.y) << 3 |
                alive(low.x, high.y) << 2 | alive(here.x, high.y) << 1 | alive(high.x, high.y);
    ivec2 world = corner / side;
    vec4 rule = texelFetch(rules, ivec2(block, 2 * (world.y * columns + world.x) + phase), 0);
    int last = as_byte(rule.g);
    int next = state < 2 && rule.r > 0.5 ? 1 : state == 0 || state == last ? 0 : state + 1;

    vec3 living = state == 1 ? towards(before.rgb, old, 0.15) : newborn;
    vec3 dead = state == 1 ? mix(background, trail, 0.85) : towards(before.rgb, background, 0.08);
    vec3 dying = mix(dying_first, dying_last, float(next - 2) / float(max(last - 2, 1)));
    vec3 colour = next == 1 ? living : next == 0 ? dead : dying;
    stepped = vec4(rule.b > 0.5 ? colour : before.rgb, float(next) / 255.0);
}
