#version 330 core
// Gives each visible cell its colour. The alpha channel remembers the cell's past for the next
// picture: from 128 up it is alive and that much older; below, it is dead with that much trail.

uniform sampler2D states;
uniform sampler2D earlier;
uniform ivec2 earlier_size;
uniform ivec2 earlier_shift;
uniform int elapsed;

uniform int state_count;
// Where the rule has colours of its own, the alpha channel holds the state instead.
uniform bool own_colours;
uniform sampler2D by_state;
uniform bool ages;
uniform bool trails;
uniform vec3 background, newborn, old, trail, dying_first, dying_last;

out vec4 shaded;

const float just_born = 128.0;
const float fresh_trail = 48.0;
const float generations_to_grow_old = 14.0;

float byte_at(sampler2D bytes, ivec2 texel, int channel) {
    return floor(texelFetch(bytes, texel, 0)[channel] * 255.0 + 0.5);
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    float state = byte_at(states, cell, 0);

    if (own_colours) {
        shaded = vec4(texelFetch(by_state, ivec2(state, 0), 0).rgb, state / 255.0);
        return;
    }

    ivec2 before = cell + earlier_shift;
    bool known = all(greaterThanEqual(before, ivec2(0))) && all(lessThan(before, earlier_size));
    float past = known ? byte_at(earlier, before, 3) : 0.0;
    bool was_alive = past >= just_born;

    float age = was_alive ? min(past - just_born + float(elapsed), 127.0) : 0.0;
    // A cell that is erased between generations did not die, and leaves no trail.
    float fading = was_alive ? (elapsed > 0 ? fresh_trail : 0.0) : max(past - float(elapsed), 0.0);

    float maturity = ages ? sqrt(min(age / generations_to_grow_old, 1.0)) : 0.0;
    float glow = trails ? fading / fresh_trail : 0.0;
    vec3 alive = mix(newborn, old, maturity);
    vec3 dead = mix(background, trail, 0.85 * glow * glow * (0.4 + 0.6 * glow));
    vec3 dying = mix(dying_first, dying_last, (state - 2.0) / float(max(state_count - 3, 1)));

    shaded = state == 1.0 ? vec4(alive, (just_born + age) / 255.0)
                        : vec4(state == 0.0 ? dead : dying, fading / 255.0);
}
